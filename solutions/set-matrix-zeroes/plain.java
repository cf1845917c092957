// Idea: flag each row and column in its own first cell, with a variable for the first column.
// Time O(m n), space O(1).
class Solution {
    public void setZeroes(int[][] matrix) {
        boolean clearFirstColumn = false;
        for (int[] line : matrix) {
            if (line[0] == 0) {
                clearFirstColumn = true;
            }
            for (int col = 1; col < line.length; col++) {
                if (line[col] == 0) {
                    line[0] = 0;
                    matrix[0][col] = 0;
                }
            }
        }
        // From the bottom up, since the first row holds the flags of the columns.
        for (int row = matrix.length - 1; row >= 0; row--) {
            for (int col = 1; col < matrix[row].length; col++) {
                if (matrix[row][0] == 0 || matrix[0][col] == 0) {
                    matrix[row][col] = 0;
                }
            }
            if (clearFirstColumn) {
                matrix[row][0] = 0;
            }
        }
    }
}
