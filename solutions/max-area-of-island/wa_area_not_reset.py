# Mistake: one counter serves all the islands, and is never set back to 0.
class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        area = largest = 0

        def sink(row: int, col: int) -> None:
            nonlocal area
            if 0 <= row < rows and 0 <= col < columns and grid[row][col] == 1:
                grid[row][col] = 0
                area += 1
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    sink(r, c)

        for row, col in product(range(rows), range(columns)):
            sink(row, col)
            largest = max(largest, area)
        return largest
