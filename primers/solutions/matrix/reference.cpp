// Idea: from each cell, try every step of a table, and keep those that stay inside the matrix.
// Time O(m n) for m rows and n columns, space O(1) besides the answer.
class Solution {
public:
    vector<vector<int>> neighbourSums(vector<vector<int>>& matrix) {
        // Which cells count as neighbours?
        const vector<pair<int, int>> directions{{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
        const int rows = ssize(matrix);
        const int cols = ssize(matrix[0]);
        vector<vector<int>> result(rows, vector<int>(cols));
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                for (const auto& [down, right] : directions) {
                    const int r = row + down;
                    const int c = col + right;
                    if (0 <= r && r < rows && 0 <= c && c < cols) {
                        result[row][col] += matrix[r][c];  // What is done with a neighbour?
                    }
                }
            }
        }
        return result;
    }
};
