# Mistake: 10,000 stands for infinity outside the grid, but a real sum can be larger.
class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        best = [10_000] * (len(grid[0]) + 1)
        best[1] = 0
        for row in grid:
            for column, value in enumerate(row, 1):
                best[column] = value + min(best[column], best[column - 1])
        return best[-1]
