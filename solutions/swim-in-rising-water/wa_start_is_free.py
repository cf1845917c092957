# Mistake: the start is pushed with 0, as in a search for distances, so its own height is ignored.
class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        n = len(grid)
        shore = [(0, 0, 0)]
        seen = {(0, 0)}
        time = 0
        while True:
            height, row, column = heappop(shore)
            time = max(time, height)
            if row == column == n - 1:
                return time
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < n and 0 <= c < n and (r, c) not in seen:
                    seen.add((r, c))
                    heappush(shore, (grid[r][c], r, c))
