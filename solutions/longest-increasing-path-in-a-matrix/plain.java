// Idea: a rising path never comes back, so each cell has one best length. Compute it only once.
// Time O(m n), space O(m n).
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int longestIncreasingPath(int[][] matrix) {
        int[][] longest = new int[matrix.length][matrix[0].length];
        int best = 0;
        for (int row = 0; row < matrix.length; row++) {
            for (int col = 0; col < matrix[0].length; col++) {
                best = Math.max(best, longestFrom(matrix, longest, row, col));
            }
        }
        return best;
    }

    private static int longestFrom(int[][] matrix, int[][] longest, int row, int col) {
        if (longest[row][col] == 0) {
            int rest = 0;
            for (int[] step : STEPS) {
                int r = row + step[0];
                int c = col + step[1];
                boolean inside = 0 <= r && r < matrix.length && 0 <= c && c < matrix[0].length;
                if (inside && matrix[r][c] > matrix[row][col]) {
                    rest = Math.max(rest, longestFrom(matrix, longest, r, c));
                }
            }
            longest[row][col] = 1 + rest;
        }
        return longest[row][col];
    }
}
