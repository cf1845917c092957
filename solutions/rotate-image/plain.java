// Idea: a clockwise turn is two reflections: transpose, then reverse each row.
// Time O(n^2), space O(1).
class Solution {
    public void rotate(int[][] matrix) {
        for (int row = 0; row < matrix.length; row++) {
            for (int col = 0; col < row; col++) {
                int saved = matrix[row][col];
                matrix[row][col] = matrix[col][row];
                matrix[col][row] = saved;
            }
        }
        for (int[] line : matrix) {
            reverse(line);
        }
    }

    private static void reverse(int[] line) {
        for (int left = 0, right = line.length - 1; left < right; left++, right--) {
            int saved = line[left];
            line[left] = line[right];
            line[right] = saved;
        }
    }
}
