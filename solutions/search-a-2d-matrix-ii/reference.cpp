// Idea: the top right cell rules out its column if it is too large, and its row if it is too small.
// Time O(m + n), space O(1).
class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        int row = 0;
        int col = ssize(matrix[0]) - 1;
        while (row < ssize(matrix) && col >= 0) {
            const int value = matrix[row][col];
            if (value == target) {
                return true;
            }
            if (value > target) {
                --col;
            } else {
                ++row;
            }
        }
        return false;
    }
};
