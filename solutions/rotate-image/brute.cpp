// Idea: copy the matrix, and write each value straight to its new place.
// Time O(n^2), space O(n^2).
class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        const vector<vector<int>> old = matrix;
        const int n = ssize(matrix);
        for (int row = 0; row < n; ++row) {
            for (int col = 0; col < n; ++col) {
                matrix[col][n - 1 - row] = old[row][col];
            }
        }
    }
};
