// Idea: three masks hold the attacked squares of a row; add up the ways on from each safe square.
// Time O(n!), space O(n).
class Solution {
    private int wholeRow;

    public int totalNQueens(int n) {
        wholeRow = (1 << n) - 1;
        return ways(0, 0, 0);
    }

    private int ways(int columns, int falling, int rising) {
        if (columns == wholeRow) {
            return 1;
        }
        int total = 0;
        for (int safe = wholeRow & ~(columns | falling | rising); safe != 0; safe &= safe - 1) {
            int square = safe & -safe;
            // One row down, each diagonal attacks the neighbouring column.
            total += ways(columns | square, (falling | square) << 1, (rising | square) >> 1);
        }
        return total;
    }
}
