# Mistake: it finds the route with the least sum of heights, and returns the highest cell of that.
class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        n = len(grid)
        shore = [(grid[0][0], grid[0][0], 0, 0)]
        seen = {(0, 0)}
        while True:
            total, highest, row, column = heappop(shore)
            if row == column == n - 1:
                return highest
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < n and 0 <= c < n and (r, c) not in seen:
                    seen.add((r, c))
                    heappush(shore, (total + grid[r][c], max(highest, grid[r][c]), r, c))
