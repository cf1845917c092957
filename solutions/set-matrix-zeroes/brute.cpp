// Idea: for each zero in a copy of the matrix, clear its row and its column in the original.
// Time O(m n (m + n)), space O(m n).
class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        const vector<vector<int>> old = matrix;
        for (int row = 0; row < ssize(old); ++row) {
            for (int col = 0; col < ssize(old[row]); ++col) {
                if (old[row][col] == 0) {
                    ranges::fill(matrix[row], 0);
                    for (vector<int>& line : matrix) {
                        line[col] = 0;
                    }
                }
            }
        }
    }
};
