// Idea: mark as safe every O that a search from the border reaches. The rest are surrounded.
// Time O(m n), space O(m n) for the recursion.
class Solution {
    public void solve(char[][] board) {
        int rows = board.length;
        int columns = board[0].length;
        for (int row = 0; row < rows; row++) {
            save(board, row, 0);
            save(board, row, columns - 1);
        }
        for (int col = 0; col < columns; col++) {
            save(board, 0, col);
            save(board, rows - 1, col);
        }
        for (char[] line : board) {
            for (int col = 0; col < columns; col++) {
                line[col] = line[col] == 'S' ? 'O' : 'X';
            }
        }
    }

    private void save(char[][] board, int row, int col) {
        if (row < 0 || row >= board.length || col < 0 || col >= board[row].length
                || board[row][col] != 'O') {
            return;
        }
        board[row][col] = 'S';
        save(board, row - 1, col);
        save(board, row + 1, col);
        save(board, row, col - 1);
        save(board, row, col + 1);
    }
}
