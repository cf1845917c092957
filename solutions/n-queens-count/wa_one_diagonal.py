# Mistake: only the falling diagonals are checked.
class Solution:
    def totalNQueens(self, n: int) -> int:
        def ways(row: int, columns: Set[int], falling: Set[int], rising: Set[int]) -> int:
            if row == n:
                return 1
            total = 0
            for col in range(n):
                down, up = row - col, row + col
                if col not in columns and down not in falling:
                    total += ways(row + 1, columns | {col}, falling | {down}, rising | {up})
            return total

        return ways(0, set(), set(), set())
