// Idea: backtrack over the squares in reading order, with no rule for which to try first.
// Time O(8^(n^2)), space O(n^2).
class Solution {
public:
    vector<vector<int>> knightsTour(int n, int row, int col) {
        vector<vector<int>> board(n, vector<int>(n, 0));
        complete(board, row, col, 1);
        return board;
    }

private:
    static bool complete(vector<vector<int>>& board, int row, int col, int step) {
        const int n = static_cast<int>(board.size());
        board[row][col] = step;
        for (int r = max(0, row - 2); r <= min(n - 1, row + 2); ++r) {
            for (int c = max(0, col - 2); c <= min(n - 1, col + 2); ++c) {
                if (abs((r - row) * (c - col)) == 2 && board[r][c] == 0 &&
                    complete(board, r, c, step + 1)) {
                    return true;
                }
            }
        }
        if (step < n * n) {
            board[row][col] = 0;
        }
        return step == n * n;
    }
};
