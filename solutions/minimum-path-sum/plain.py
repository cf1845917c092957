# Idea: a cell's smallest sum is its number plus the smaller of the sums above and on the left.
# Time O(m n) for m rows and n columns, space O(n).
class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        # This starts as a row above the grid, from which only the first cell can be entered.
        best = [0] + [inf] * (len(grid[0]) - 1)
        for row in grid:
            best[0] += row[0]
            for column in range(1, len(row)):
                best[column] = row[column] + min(best[column], best[column - 1])
        return best[-1]
