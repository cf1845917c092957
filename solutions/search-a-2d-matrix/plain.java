// Idea: in reading order the cells are one sorted array, so binary search on a cell's number.
// Time O(log(m n)), space O(1).
class Solution {
    public boolean searchMatrix(int[][] matrix, int target) {
        int rows = matrix.length;
        int columns = matrix[0].length;
        int low = 0;
        int high = rows * columns - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            int value = matrix[middle / columns][middle % columns];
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
}
