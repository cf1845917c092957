# Mistake: only an orange with no neighbour is thought to stay fresh, but a group can be cut off.
class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        cells = list(product(range(rows), range(columns)))

        def neighbours(row: int, col: int) -> list:
            around = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
            return [(r, c) for r, c in around if 0 <= r < rows and 0 <= c < columns and grid[r][c]]

        if any(grid[row][col] == 1 and not neighbours(row, col) for row, col in cells):
            return -1
        queue = deque((row, col, 0) for row, col in cells if grid[row][col] == 2)
        minute = 0
        while queue:
            row, col, minute = queue.popleft()
            for r, c in neighbours(row, col):
                if grid[r][c] == 1:
                    grid[r][c] = 2
                    queue.append((r, c, minute + 1))
        return minute
