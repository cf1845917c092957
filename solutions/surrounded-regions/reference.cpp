// Idea: mark as safe every O that a search from the border reaches. The rest are surrounded.
// Time O(m n), space O(m n) for the recursion.
class Solution {
public:
    void solve(vector<vector<char>>& board) {
        const int rows = ssize(board);
        const int columns = ssize(board[0]);
        for (int row = 0; row < rows; ++row) {
            save(board, row, 0);
            save(board, row, columns - 1);
        }
        for (int col = 0; col < columns; ++col) {
            save(board, 0, col);
            save(board, rows - 1, col);
        }
        for (vector<char>& line : board) {
            for (char& cell : line) {
                cell = cell == 'S' ? 'O' : 'X';
            }
        }
    }

private:
    static void save(vector<vector<char>>& board, int row, int col) {
        if (row < 0 || row >= ssize(board) || col < 0 || col >= ssize(board[row]) ||
            board[row][col] != 'O') {
            return;
        }
        board[row][col] = 'S';
        save(board, row - 1, col);
        save(board, row + 1, col);
        save(board, row, col - 1);
        save(board, row, col + 1);
    }
};
