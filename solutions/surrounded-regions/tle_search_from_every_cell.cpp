// Mistake: each O starts a search of its own, though all the cells of a region share one answer.
class Solution {
public:
    void solve(vector<vector<char>>& board) {
        vector<vector<char>> result = board;
        for (int row = 0; row < ssize(board); ++row) {
            for (int col = 0; col < ssize(board[row]); ++col) {
                vector<vector<char>> copy = board;
                result[row][col] = escapes(copy, row, col) ? 'O' : 'X';
            }
        }
        board = result;
    }

private:
    static bool escapes(vector<vector<char>>& board, int row, int col) {
        if (row < 0 || row >= ssize(board) || col < 0 || col >= ssize(board[row])) {
            return true;
        }
        if (board[row][col] == 'X') {
            return false;
        }
        board[row][col] = 'X';
        return escapes(board, row - 1, col) || escapes(board, row + 1, col) ||
               escapes(board, row, col - 1) || escapes(board, row, col + 1);
    }
};
