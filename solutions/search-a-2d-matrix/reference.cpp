// Idea: in reading order the cells are one sorted array, so binary search on a cell's number.
// Time O(log(m n)), space O(1).
class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        const int rows = ssize(matrix);
        const int columns = ssize(matrix[0]);
        int low = 0;
        int high = (rows * columns) - 1;
        while (low <= high) {
            const int middle = low + ((high - low) / 2);
            const int value = matrix[middle / columns][middle % columns];
            if (value == target) {
                return true;
            }
            if (value < target) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return false;
    }
};
