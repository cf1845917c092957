// Idea: a tromino at the centre gives a hole to the three quarters that lack one; then recurse.
// Time O(4^k), space O(k) besides the answer.
class Solution {
    private int[][] board;
    private int laid;

    public int[][] coverBoard(int k, int row, int col) {
        board = new int[1 << k][1 << k];
        cover(0, 0, 1 << k, row, col);
        return board;
    }

    private void cover(int top, int left, int side, int holeRow, int holeCol) {
        if (side == 1) {
            return;
        }
        int number = ++laid, half = side / 2;
        for (int down = 0; down < 2; down++) {
            for (int across = 0; across < 2; across++) {
                int r = holeRow, c = holeCol;
                if ((holeRow - top) / half != down || (holeCol - left) / half != across) {
                    r = top + half - 1 + down;
                    c = left + half - 1 + across;
                    board[r][c] = number;
                }
                cover(top + down * half, left + across * half, half, r, c);
            }
        }
    }
}
