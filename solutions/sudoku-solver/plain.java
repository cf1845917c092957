// Idea: try each digit that fits the next empty square, and keep the guess only if the rest works.
// Time O(9^e) at worst for e empty squares, space O(e).
class Solution {
    private final boolean[][] inRow = new boolean[9][9];
    private final boolean[][] inCol = new boolean[9][9];
    private final boolean[][] inBox = new boolean[9][9];
    private final List<int[]> blanks = new ArrayList<>();

    public void solveSudoku(char[][] board) {
        for (int row = 0; row < 9; row++) {
            for (int col = 0; col < 9; col++) {
                if (board[row][col] == '.') {
                    blanks.add(new int[] {row, col});
                } else {
                    mark(row, col, board[row][col] - '1', true);
                }
            }
        }
        solve(0, board);
    }

    private static int boxOf(int row, int col) {
        return row / 3 * 3 + col / 3;
    }

    private void mark(int row, int col, int digit, boolean held) {
        inRow[row][digit] = inCol[col][digit] = inBox[boxOf(row, col)][digit] = held;
    }

    private boolean solve(int index, char[][] board) {
        if (index == blanks.size()) {
            return true;
        }
        int row = blanks.get(index)[0], col = blanks.get(index)[1];
        for (int digit = 0; digit < 9; digit++) {
            if (inRow[row][digit] || inCol[col][digit] || inBox[boxOf(row, col)][digit]) {
                continue;
            }
            board[row][col] = (char) ('1' + digit);
            mark(row, col, digit, true);
            if (solve(index + 1, board)) {
                return true;
            }
            mark(row, col, digit, false);
            board[row][col] = '.';
        }
        return false;
    }
}
