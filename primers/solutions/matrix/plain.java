// Idea: from each cell, try every step of a table, and keep those that stay inside the matrix.
// Time O(m n) for m rows and n columns, space O(1) besides the answer.
class Solution {
    public int[][] neighbourSums(int[][] matrix) {
        // Which cells count as neighbours?
        int[][] directions = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
        int rows = matrix.length;
        int cols = matrix[0].length;
        int[][] result = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                for (int[] direction : directions) {
                    int r = row + direction[0];
                    int c = col + direction[1];
                    if (0 <= r && r < rows && 0 <= c && c < cols) {
                        result[row][col] += matrix[r][c]; // What is done with a neighbour?
                    }
                }
            }
        }
        return result;
    }
}
