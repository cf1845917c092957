// Idea: three masks hold the attacked squares of a row; going down a row shifts the diagonal ones.
// Time O(n!), space O(n^2) besides the answer.
class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<string> board;
        const unsigned whole_row = (1U << n) - 1;

        function<void(unsigned, unsigned, unsigned)> place = [&](unsigned columns, unsigned falling,
                                                                 unsigned rising) {
            if (columns == whole_row) {
                boards.push_back(board);
                return;
            }
            for (unsigned safe = whole_row & ~(columns | falling | rising); safe != 0;
                 safe &= safe - 1) {
                const unsigned square = safe & -safe;
                board.emplace_back(n, '.')[countr_zero(square)] = 'Q';
                place(columns | square, (falling | square) << 1, (rising | square) >> 1);
                board.pop_back();
            }
        };
        place(0, 0, 0);
        return boards;
    }
};
