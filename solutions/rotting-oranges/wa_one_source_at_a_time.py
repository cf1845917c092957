# Mistake: each rotten orange spreads to the end before the next one starts.
class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        sources = [(r, c) for r in range(rows) for c in range(columns) if grid[r][c] == 2]
        latest = 0
        for source in sources:
            queue = deque([(*source, 0)])
            while queue:
                row, col, minute = queue.popleft()
                latest = max(latest, minute)
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if 0 <= r < rows and 0 <= c < columns and grid[r][c] == 1:
                        grid[r][c] = 2
                        queue.append((r, c, minute + 1))
        return -1 if any(1 in line for line in grid) else latest
