// Idea: a cell's smallest sum is its number plus the smaller of the sums above and on the left.
// Time O(m n) for m rows and n columns, space O(n).
class Solution {
    public int minPathSum(int[][] grid) {
        // This starts as a row above the grid, from which only the first cell can be entered.
        int[] best = new int[grid[0].length];
        Arrays.fill(best, Integer.MAX_VALUE);
        best[0] = 0;
        for (int[] row : grid) {
            best[0] += row[0];
            for (int column = 1; column < row.length; column++) {
                best[column] = row[column] + Math.min(best[column], best[column - 1]);
            }
        }
        return best[best.length - 1];
    }
}
