// Idea: in one pass, flag the digits that each row, each column and each box has had so far.
// Time O(1), space O(1): there are 81 squares and 27 groups.
class Solution {
    public boolean isValidSudoku(char[][] board) {
        boolean[][] inRow = new boolean[9][10];
        boolean[][] inCol = new boolean[9][10];
        boolean[][] inBox = new boolean[9][10];
        for (int row = 0; row < 9; row++) {
            for (int col = 0; col < 9; col++) {
                if (board[row][col] == '.') {
                    continue;
                }
                int digit = board[row][col] - '0';
                int box = row / 3 * 3 + col / 3;
                if (inRow[row][digit] || inCol[col][digit] || inBox[box][digit]) {
                    return false;
                }
                inRow[row][digit] = inCol[col][digit] = inBox[box][digit] = true;
            }
        }
        return true;
    }
}
