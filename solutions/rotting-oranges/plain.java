// Idea: search breadth first from all the rotten oranges together. Each layer is one minute.
// Time O(m n), space O(m n).
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int orangesRotting(int[][] grid) {
        int rows = grid.length;
        int columns = grid[0].length;
        List<int[]> wave = new ArrayList<>();
        int fresh = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < columns; col++) {
                if (grid[row][col] == 2) {
                    wave.add(new int[] {row, col});
                } else if (grid[row][col] == 1) {
                    fresh++;
                }
            }
        }
        int minutes = 0;
        while (!wave.isEmpty() && fresh > 0) {
            List<int[]> nextWave = new ArrayList<>();
            for (int[] cell : wave) {
                for (int[] step : STEPS) {
                    int r = cell[0] + step[0];
                    int c = cell[1] + step[1];
                    if (0 <= r && r < rows && 0 <= c && c < columns && grid[r][c] == 1) {
                        grid[r][c] = 2;
                        fresh--;
                        nextWave.add(new int[] {r, c});
                    }
                }
            }
            wave = nextWave;
            minutes++;
        }
        return fresh == 0 ? minutes : -1;
    }
}
