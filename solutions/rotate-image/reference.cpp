// Idea: a clockwise turn is two reflections: transpose, then reverse each row.
// Time O(n^2), space O(1).
class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        for (int row = 0; row < ssize(matrix); ++row) {
            for (int col = 0; col < row; ++col) {
                swap(matrix[row][col], matrix[col][row]);
            }
        }
        for (vector<int>& line : matrix) {
            ranges::reverse(line);
        }
    }
};
