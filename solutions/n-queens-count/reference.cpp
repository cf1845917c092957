// Idea: three masks hold the attacked squares of a row; add up the ways on from each safe square.
// Time O(n!), space O(n).
class Solution {
public:
    int totalNQueens(int n) { return ways((1U << n) - 1, 0, 0, 0); }

private:
    static int ways(unsigned whole_row, unsigned columns, unsigned falling, unsigned rising) {
        if (columns == whole_row) {
            return 1;
        }
        int total = 0;
        for (unsigned safe = whole_row & ~(columns | falling | rising); safe != 0;
             safe &= safe - 1) {
            const unsigned square = safe & -safe;
            // One row down, each diagonal attacks the neighbouring column.
            total +=
                ways(whole_row, columns | square, (falling | square) << 1, (rising | square) >> 1);
        }
        return total;
    }
};
