// Mistake: only the columns are checked.
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<string> board(n, string(n, '.'));
        vector<bool> column(n);

        function<void(int)> place = [&](int row) {
            if (row == n) {
                boards.push_back(board);
                return;
            }
            for (int col = 0; col < n; ++col) {
                if (column[col]) {
                    continue;
                }
                board[row][col] = 'Q';
                column[col] = true;
                place(row + 1);
                column[col] = false;
                board[row][col] = '.';
            }
        };
        place(0);
        return boards;
    }
};
