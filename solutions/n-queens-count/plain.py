# Idea: three masks hold the attacked squares of a row; add up the ways on from each safe square.
# Time O(n!), space O(n).
class Solution:
    def totalNQueens(self, n: int) -> int:
        whole_row = (1 << n) - 1

        def ways(columns: int, falling: int, rising: int) -> int:
            if columns == whole_row:
                return 1
            total = 0
            safe = whole_row & ~(columns | falling | rising)
            while safe:
                square = safe & -safe
                # One row down, each diagonal attacks the neighbouring column.
                total += ways(columns | square, (falling | square) << 1, (rising | square) >> 1)
                safe &= safe - 1
            return total

        return ways(0, 0, 0)
