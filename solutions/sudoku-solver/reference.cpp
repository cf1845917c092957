// Idea: try each digit that fits the next empty square, and keep the guess only if the rest works.
// Time O(9^e) at worst for e empty squares, space O(e).
class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) {
        array<bitset<9>, 9> in_row, in_col, in_box;
        const auto box_of = [](int row, int col) { return row / 3 * 3 + col / 3; };
        const auto mark = [&](int row, int col, int digit, bool held) {
            in_row[row][digit] = in_col[col][digit] = in_box[box_of(row, col)][digit] = held;
        };

        vector<pair<int, int>> blanks;
        for (int row = 0; row < 9; ++row) {
            for (int col = 0; col < 9; ++col) {
                if (board[row][col] == '.') {
                    blanks.emplace_back(row, col);
                } else {
                    mark(row, col, board[row][col] - '1', true);
                }
            }
        }

        function<bool(int)> solve = [&](int index) {
            if (index == ssize(blanks)) {
                return true;
            }
            const auto [row, col] = blanks[index];
            const bitset<9> taken = in_row[row] | in_col[col] | in_box[box_of(row, col)];
            for (int digit = 0; digit < 9; ++digit) {
                if (taken[digit]) {
                    continue;
                }
                board[row][col] = static_cast<char>('1' + digit);
                mark(row, col, digit, true);
                if (solve(index + 1)) {
                    return true;
                }
                mark(row, col, digit, false);
                board[row][col] = '.';
            }
            return false;
        };
        solve(0);
    }
};
