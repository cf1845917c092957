# Mistake: the grid changes during the scan, so the rot can go many steps in one minute.
class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        minutes = 0
        while any(1 in line for line in grid):
            changed = False
            for row, col in product(range(rows), range(columns)):
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    is_inside = 0 <= r < rows and 0 <= c < columns
                    if grid[row][col] == 2 and is_inside and grid[r][c] == 1:
                        grid[r][c] = 2
                        changed = True
            if not changed:
                return -1
            minutes += 1
        return minutes
