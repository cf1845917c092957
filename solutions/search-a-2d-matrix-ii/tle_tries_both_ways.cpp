// Mistake: the search goes both right and down, so it reaches a cell once for each path to it.
class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        return search(matrix, target, 0, 0);
    }

private:
    static bool search(const vector<vector<int>>& matrix, int target, int row, int col) {
        if (row == ssize(matrix) || col == ssize(matrix[0]) || matrix[row][col] > target) {
            return false;
        }
        return matrix[row][col] == target || search(matrix, target, row, col + 1) ||
               search(matrix, target, row + 1, col);
    }
};
