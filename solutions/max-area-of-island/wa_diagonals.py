# Mistake: cells that meet only at a corner are joined.
class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def sink(row: int, col: int) -> int:
            if not (0 <= row < rows and 0 <= col < columns) or grid[row][col] == 0:
                return 0
            grid[row][col] = 0
            around = product((row - 1, row, row + 1), (col - 1, col, col + 1))
            return 1 + sum(sink(r, c) for r, c in around)

        return max(sink(row, col) for row in range(rows) for col in range(columns))
