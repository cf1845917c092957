// Idea: search breadth first from all the gates together. The nearest gate reaches a room first.
// Time O(m n), space O(m n).
class Solution {
    private static final int EMPTY = Integer.MAX_VALUE;
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public void wallsAndGates(int[][] rooms) {
        int rows = rooms.length;
        int columns = rooms[0].length;
        Queue<int[]> waiting = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < columns; col++) {
                if (rooms[row][col] == 0) {
                    waiting.add(new int[] {row, col});
                }
            }
        }
        while (!waiting.isEmpty()) {
            int[] cell = waiting.remove();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0];
                int c = cell[1] + step[1];
                if (0 <= r && r < rows && 0 <= c && c < columns && rooms[r][c] == EMPTY) {
                    rooms[r][c] = rooms[cell[0]][cell[1]] + 1;
                    waiting.add(new int[] {r, c});
                }
            }
        }
    }
}
