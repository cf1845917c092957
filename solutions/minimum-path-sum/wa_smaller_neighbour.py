# Mistake: each move goes to the smaller neighbour, whatever comes after it.
class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        row = column = 0
        total = grid[0][0]
        for _ in range(len(grid) + len(grid[0]) - 2):
            below = grid[row + 1][column] if row + 1 < len(grid) else inf
            right = grid[row][column + 1] if column + 1 < len(grid[0]) else inf
            row, column = (row + 1, column) if below < right else (row, column + 1)
            total += grid[row][column]
        return total
