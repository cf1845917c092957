# Idea: try both moves from each cell, and remember the smallest sum from there to the end.
# Time O(m n) for m rows and n columns, space O(m n).
class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        @cache
        def sum_from(row: int, column: int) -> float:
            if row == rows or column == columns:
                return inf
            if (row, column) == (rows - 1, columns - 1):
                return grid[row][column]
            return grid[row][column] + min(sum_from(row + 1, column), sum_from(row, column + 1))

        return sum_from(0, 0)
