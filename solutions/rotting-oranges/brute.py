# Idea: in each minute, scan the grid for the oranges that will rot, and then change them all.
# Time O(m^2 n^2), space O(m n).
class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        cells = list(product(range(rows), range(columns)))

        def will_rot(row: int, col: int) -> bool:
            around = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
            return grid[row][col] == 1 and any(
                0 <= r < rows and 0 <= c < columns and grid[r][c] == 2 for r, c in around
            )

        minutes = 0
        while rotting := [cell for cell in cells if will_rot(*cell)]:
            for row, col in rotting:
                grid[row][col] = 2
            minutes += 1
        return -1 if any(1 in line for line in grid) else minutes
