// Mistake: row - col is an index without the shift, so it goes negative.
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<string> board(n, string(n, '.'));
        vector<bool> column(n), falling(2 * n - 1), rising(2 * n - 1);

        function<void(int)> place = [&](int row) {
            if (row == n) {
                boards.push_back(board);
                return;
            }
            for (int col = 0; col < n; ++col) {
                const int down = row - col;
                const int up = row + col;
                if (column[col] || falling[down] || rising[up]) {
                    continue;
                }
                board[row][col] = 'Q';
                column[col] = falling[down] = rising[up] = true;
                place(row + 1);
                column[col] = falling[down] = rising[up] = false;
                board[row][col] = '.';
            }
        };
        place(0);
        return boards;
    }
};
