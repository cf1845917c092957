// Idea: grow the region that can be reached, always by the lowest cell beside it.
// Time O(n^2 log n), space O(n^2).
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private record Cell(int height, int row, int column) {}

    public int swimInWater(int[][] grid) {
        int n = grid.length;
        PriorityQueue<Cell> shore = new PriorityQueue<>(Comparator.comparingInt(Cell::height));
        boolean[][] seen = new boolean[n][n];
        shore.add(new Cell(grid[0][0], 0, 0));
        seen[0][0] = true;
        int time = 0;
        while (true) {
            Cell cell = shore.remove();
            time = Math.max(time, cell.height());
            if (cell.row() == n - 1 && cell.column() == n - 1) {
                return time;
            }
            for (int[] step : STEPS) {
                int r = cell.row() + step[0];
                int c = cell.column() + step[1];
                if (0 <= r && r < n && 0 <= c && c < n && !seen[r][c]) {
                    seen[r][c] = true;
                    shore.add(new Cell(grid[r][c], r, c));
                }
            }
        }
    }
}
