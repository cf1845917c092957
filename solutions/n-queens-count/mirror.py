# Idea: put the first queen only in the left half or the middle; mirror images give the rest.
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
                total += ways(columns | square, (falling | square) << 1, (rising | square) >> 1)
                safe &= safe - 1
            return total

        def starting_at(col: int) -> int:
            square = 1 << col
            return ways(square, square << 1, square >> 1)

        middle = starting_at(n // 2) if n % 2 == 1 else 0
        return 2 * sum(starting_at(col) for col in range(n // 2)) + middle
