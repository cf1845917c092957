# Mistake: it also swims between cells that share only a corner.
class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        n = len(grid)
        shore = [(grid[0][0], 0, 0)]
        seen = {(0, 0)}
        time = 0
        while True:
            height, row, column = heappop(shore)
            time = max(time, height)
            if row == column == n - 1:
                return time
            for r, c in product(range(row - 1, row + 2), range(column - 1, column + 2)):
                if 0 <= r < n and 0 <= c < n and (r, c) not in seen:
                    seen.add((r, c))
                    heappush(shore, (grid[r][c], r, c))
