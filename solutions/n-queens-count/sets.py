# Idea: place one queen a row, and add up the ways on from each safe square.
# Time O(n! * n), space O(n^2).
class Solution:
    def totalNQueens(self, n: int) -> int:
        def ways(row: int, columns: Set[int], falling: Set[int], rising: Set[int]) -> int:
            if row == n:
                return 1
            total = 0
            for col in range(n):
                down, up = row - col, row + col
                if col not in columns and down not in falling and up not in rising:
                    total += ways(row + 1, columns | {col}, falling | {down}, rising | {up})
            return total

        return ways(0, set(), set(), set())
