# Mistake: the first row and column keep their own numbers, in place of running sums.
class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        for row in range(1, len(grid)):
            for column in range(1, len(grid[0])):
                grid[row][column] += min(grid[row - 1][column], grid[row][column - 1])
        return grid[-1][-1]
