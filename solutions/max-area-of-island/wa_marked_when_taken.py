# Mistake: a cell is sunk only when it leaves the stack, so it can enter and be counted twice.
class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        largest = 0
        for top, left in product(range(rows), range(columns)):
            area, stack = 0, [(top, left)] if grid[top][left] == 1 else []
            while stack:
                row, col = stack.pop()
                grid[row][col] = 0
                area += 1
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if 0 <= r < rows and 0 <= c < columns and grid[r][c] == 1:
                        stack.append((r, c))
            largest = max(largest, area)
        return largest
