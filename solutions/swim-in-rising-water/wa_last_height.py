# Mistake: it returns the height of the last cell taken, and forgets the higher ones before it.
class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        n = len(grid)
        shore = [(grid[0][0], 0, 0)]
        seen = {(0, 0)}
        while True:
            height, row, column = heappop(shore)
            if row == column == n - 1:
                return height
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < n and 0 <= c < n and (r, c) not in seen:
                    seen.add((r, c))
                    heappush(shore, (grid[r][c], r, c))
