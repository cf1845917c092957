// Idea: backtrack, and try first the square with the fewest onward moves (Warnsdorff's rule).
// Time O(n^2) if no move is taken back, and exponential at worst; space O(n^2).
class Solution {
    // This order breaks the ties. With it, every start on these boards is quick.
    private static final int[][] MOVES = {
        {-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {1, -2}, {-1, -2}, {2, -1}, {-2, -1}
    };
    private int[][] board;

    public int[][] knightsTour(int n, int row, int col) {
        board = new int[n][n];
        visit(row, col, 1);
        return board;
    }

    private List<int[]> onward(int row, int col) {
        List<int[]> squares = new ArrayList<>();
        for (int[] move : MOVES) {
            int r = row + move[0], c = col + move[1];
            if (0 <= r && r < board.length && 0 <= c && c < board.length && board[r][c] == 0) {
                squares.add(new int[] {r, c});
            }
        }
        return squares;
    }

    private boolean visit(int row, int col, int step) {
        board[row][col] = step;
        if (step == board.length * board.length) {
            return true;
        }
        List<int[]> squares = onward(row, col);
        squares.sort(Comparator.comparingInt(square -> onward(square[0], square[1]).size()));
        for (int[] square : squares) {
            if (visit(square[0], square[1], step + 1)) {
                return true;
            }
        }
        board[row][col] = 0;
        return false;
    }
}
