// Idea: choose a square for each digit, not a digit for each square: all the 1s, then all the 2s.
// Time O(9^e) at worst for e empty squares, space O(1).
class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) { place(board, 0); }

private:
    static bool place(vector<vector<char>>& board, int step) {
        if (step == 81) {
            return true;
        }
        const char digit = static_cast<char>('1' + step / 9);
        const int row = step % 9;
        if (ranges::count(board[row], digit) > 0) {
            return place(board, step + 1);
        }
        for (int col = 0; col < 9; ++col) {
            bool fits = board[row][col] == '.';
            for (int i = 0; i < 9 && fits; ++i) {
                fits = board[i][col] != digit &&
                       board[row - row % 3 + i / 3][col - col % 3 + i % 3] != digit;
            }
            if (fits) {
                board[row][col] = digit;
                if (place(board, step + 1)) {
                    return true;
                }
                board[row][col] = '.';
            }
        }
        return false;
    }
};
