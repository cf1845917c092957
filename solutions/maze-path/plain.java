// Idea: search breadth first from S, note the move into each cell, and undo those moves from T.
// Time O(rows * columns), space O(rows * columns).
class Solution {
    private record Cell(int row, int col) {}

    private static final int[] DOWN = {-1, 1, 0, 0};
    private static final int[] RIGHT = {0, 0, -1, 1};

    public String mazePath(char[][] maze) {
        int rows = maze.length, columns = maze[0].length;
        Cell start = find(maze, 'S'), target = find(maze, 'T');

        int[][] lastMove = new int[rows][columns];
        for (int[] line : lastMove) {
            Arrays.fill(line, -1);
        }
        // Any move will do here: it only marks the start as seen.
        lastMove[start.row][start.col] = 0;
        Queue<Cell> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.peek().equals(target)) {
            Cell cell = waiting.poll();
            for (int move = 0; move < 4; move++) {
                int r = cell.row + DOWN[move], c = cell.col + RIGHT[move];
                boolean isFree = 0 <= r && r < rows && 0 <= c && c < columns && maze[r][c] != '#';
                if (isFree && lastMove[r][c] == -1) {
                    lastMove[r][c] = move;
                    waiting.add(new Cell(r, c));
                }
            }
        }

        StringBuilder path = new StringBuilder();
        Cell cell = target;
        while (!cell.equals(start)) {
            int move = lastMove[cell.row][cell.col];
            path.append("UDLR".charAt(move));
            cell = new Cell(cell.row - DOWN[move], cell.col - RIGHT[move]);
        }
        return path.reverse().toString();
    }

    private static Cell find(char[][] maze, char letter) {
        int row = 0;
        while (new String(maze[row]).indexOf(letter) < 0) {
            row++;
        }
        return new Cell(row, new String(maze[row]).indexOf(letter));
    }
}
