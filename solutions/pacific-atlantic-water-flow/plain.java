// Idea: climb from each ocean's coast without going down, and keep the cells that both reach.
// Time O(m n), space O(m n).
class Solution {
    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        int rows = heights.length;
        int columns = heights[0].length;
        boolean[][] pacific = new boolean[rows][columns];
        boolean[][] atlantic = new boolean[rows][columns];
        for (int row = 0; row < rows; row++) {
            climb(heights, pacific, row, 0, 0);
            climb(heights, atlantic, row, columns - 1, 0);
        }
        for (int col = 0; col < columns; col++) {
            climb(heights, pacific, 0, col, 0);
            climb(heights, atlantic, rows - 1, col, 0);
        }
        List<List<Integer>> cells = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < columns; col++) {
                if (pacific[row][col] && atlantic[row][col]) {
                    cells.add(List.of(row, col));
                }
            }
        }
        return cells;
    }

    private void climb(int[][] heights, boolean[][] reached, int row, int col, int lowest) {
        if (row < 0 || row >= heights.length || col < 0 || col >= heights[row].length
                || reached[row][col] || heights[row][col] < lowest) {
            return;
        }
        reached[row][col] = true;
        int height = heights[row][col];
        climb(heights, reached, row - 1, col, height);
        climb(heights, reached, row + 1, col, height);
        climb(heights, reached, row, col - 1, height);
        climb(heights, reached, row, col + 1, height);
    }
}
