# Idea: search breadth first from all the rotten oranges together. Each layer is one minute.
# Time O(m n), space O(m n).
class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        wave = [(r, c) for r in range(rows) for c in range(columns) if grid[r][c] == 2]
        fresh = sum(line.count(1) for line in grid)
        minutes = 0
        while wave and fresh > 0:
            next_wave = []
            for row, col in wave:
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if 0 <= r < rows and 0 <= c < columns and grid[r][c] == 1:
                        grid[r][c] = 2
                        fresh -= 1
                        next_wave.append((r, c))
            wave = next_wave
            minutes += 1
        return minutes if fresh == 0 else -1
