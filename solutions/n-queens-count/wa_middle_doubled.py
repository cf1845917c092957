# Mistake: half the first row is searched and doubled, with an odd board's middle column.
class Solution:
    def totalNQueens(self, n: int) -> int:
        def ways(row: int, columns: Set[int], falling: Set[int], rising: Set[int]) -> int:
            if row == n:
                return 1
            total = 0
            for col in range(n if row else (n + 1) // 2):
                down, up = row - col, row + col
                if col not in columns and down not in falling and up not in rising:
                    total += ways(row + 1, columns | {col}, falling | {down}, rising | {up})
            return total

        return 2 * ways(0, set(), set(), set())
