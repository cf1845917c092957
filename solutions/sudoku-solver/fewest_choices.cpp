// Idea: backtrack, but always on the empty square that has the fewest possible digits.
// Time O(9^e) at worst for e empty squares, space O(e).
class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) { solve(board); }

private:
    static string choices(const vector<vector<char>>& board, int row, int col) {
        string digits = "123456789";
        for (int i = 0; i < 9; ++i) {
            erase(digits, board[row][i]);
            erase(digits, board[i][col]);
            erase(digits, board[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3]);
        }
        return digits;
    }

    static bool solve(vector<vector<char>>& board) {
        char* tightest = nullptr;
        string fewest;
        for (int row = 0; row < 9; ++row) {
            for (int col = 0; col < 9; ++col) {
                if (board[row][col] != '.') {
                    continue;
                }
                const string digits = choices(board, row, col);
                if (tightest == nullptr || digits.size() < fewest.size()) {
                    tightest = &board[row][col];
                    fewest = digits;
                }
            }
        }
        if (tightest == nullptr) {
            return true;
        }
        for (const char digit : fewest) {
            *tightest = digit;
            if (solve(board)) {
                return true;
            }
        }
        *tightest = '.';
        return false;
    }
};
