# Mistake: the search keeps the largest of its four results, and does not add them.
class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def sink(row: int, col: int) -> int:
            if not (0 <= row < rows and 0 <= col < columns) or grid[row][col] == 0:
                return 0
            grid[row][col] = 0
            around = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
            return 1 + max(sink(r, c) for r, c in around)

        return max(sink(row, col) for row in range(rows) for col in range(columns))
