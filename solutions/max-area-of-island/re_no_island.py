# Mistake: the largest area is taken from a list that is empty when the map has no land.
class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def sink(row: int, col: int) -> int:
            if not (0 <= row < rows and 0 <= col < columns) or grid[row][col] == 0:
                return 0
            grid[row][col] = 0
            around = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
            return 1 + sum(sink(r, c) for r, c in around)

        areas = [sink(r, c) for r in range(rows) for c in range(columns) if grid[r][c] == 1]
        return sorted(areas)[-1]
