// Mistake: no length is stored, so a cell is searched again for each path that reaches it.
class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        int best = 0;
        for (int row = 0; row < ssize(matrix); ++row) {
            for (int col = 0; col < ssize(matrix[0]); ++col) {
                best = max(best, walk(matrix, row, col, -1));
            }
        }
        return best;
    }

private:
    static int walk(const vector<vector<int>>& matrix, int row, int col, int previous) {
        if (row < 0 || row >= ssize(matrix) || col < 0 || col >= ssize(matrix[0]) ||
            matrix[row][col] <= previous) {
            return 0;
        }
        const int value = matrix[row][col];
        return 1 + max({walk(matrix, row - 1, col, value), walk(matrix, row + 1, col, value),
                        walk(matrix, row, col - 1, value), walk(matrix, row, col + 1, value)});
    }
};
