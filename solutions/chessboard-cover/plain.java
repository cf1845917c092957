// Idea: one tromino at the centre gives each of the three whole quarters a covered square, and
// then all four quarters are smaller copies of the problem.
// Time O(4^k), space O(k) besides the answer.
class Solution {
    private int[][] board;
    private int pieces;

    public int[][] coverBoard(int k, int row, int col) {
        board = new int[1 << k][1 << k];
        cover(0, 0, 1 << k, row, col);
        return board;
    }

    private void cover(int top, int left, int side, int row, int col) {
        if (side == 1) {
            return;
        }
        int piece = ++pieces, half = side / 2;
        for (int down = 0; down < 2; down++) {
            for (int right = 0; right < 2; right++) {
                int takenRow = row, takenCol = col;
                if ((row - top) / half != down || (col - left) / half != right) {
                    takenRow = top + half - 1 + down;
                    takenCol = left + half - 1 + right;
                    board[takenRow][takenCol] = piece;
                }
                cover(top + down * half, left + right * half, half, takenRow, takenCol);
            }
        }
    }
}
