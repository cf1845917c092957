# Mistake: the table is padded with zeros, so a path can enter anywhere on the border.
class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        best = [0] * (len(grid[0]) + 1)
        for row in grid:
            for column, value in enumerate(row, 1):
                best[column] = value + min(best[column], best[column - 1])
        return best[-1]
