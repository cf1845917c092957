// Idea: place one queen a row, and flag each column and diagonal that a queen holds.
// Time O(n!), space O(n^2) besides the answer.
class Solution {
    private final List<List<String>> boards = new ArrayList<>();
    private final List<String> board = new ArrayList<>();
    private boolean[] column, falling, rising;

    public List<List<String>> solveNQueens(int n) {
        column = new boolean[n];
        falling = new boolean[2 * n - 1];
        rising = new boolean[2 * n - 1];
        place(0, n);
        return boards;
    }

    private void place(int row, int n) {
        if (row == n) {
            boards.add(new ArrayList<>(board));
            return;
        }
        for (int col = 0; col < n; col++) {
            int down = row - col + n - 1, up = row + col;
            if (column[col] || falling[down] || rising[up]) {
                continue;
            }
            board.add(".".repeat(col) + "Q" + ".".repeat(n - col - 1));
            column[col] = falling[down] = rising[up] = true;
            place(row + 1, n);
            column[col] = falling[down] = rising[up] = false;
            board.remove(row);
        }
    }
}
