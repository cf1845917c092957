// Idea: flag each row and column in its own first cell, with a variable for the first column.
// Time O(m n), space O(1).
class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        bool clear_first_column = false;
        for (vector<int>& line : matrix) {
            if (line[0] == 0) {
                clear_first_column = true;
            }
            for (int col = 1; col < ssize(line); ++col) {
                if (line[col] == 0) {
                    line[0] = 0;
                    matrix[0][col] = 0;
                }
            }
        }
        // From the bottom up, since the first row holds the flags of the columns.
        for (int row = ssize(matrix) - 1; row >= 0; --row) {
            for (int col = 1; col < ssize(matrix[row]); ++col) {
                if (matrix[row][0] == 0 || matrix[0][col] == 0) {
                    matrix[row][col] = 0;
                }
            }
            if (clear_first_column) {
                matrix[row][0] = 0;
            }
        }
    }
};
