// Idea: in one pass, flag the digits that each row, each column and each box has had so far.
// Time O(1), space O(1): there are 81 squares and 27 groups.
class Solution {
public:
    bool isValidSudoku(vector<vector<char>>& board) {
        bool in_row[9][10] = {};
        bool in_col[9][10] = {};
        bool in_box[9][10] = {};
        for (int row = 0; row < 9; ++row) {
            for (int col = 0; col < 9; ++col) {
                if (board[row][col] == '.') {
                    continue;
                }
                const int digit = board[row][col] - '0';
                const int box = row / 3 * 3 + col / 3;
                if (in_row[row][digit] || in_col[col][digit] || in_box[box][digit]) {
                    return false;
                }
                in_row[row][digit] = in_col[col][digit] = in_box[box][digit] = true;
            }
        }
        return true;
    }
};
