# Mistake: Dijkstra's algorithm also moves left and up, which a path may not do.
class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        rows, columns = len(grid), len(grid[0])
        heap, best = [(grid[0][0], 0, 0)], {(0, 0): grid[0][0]}
        while heap:
            total, row, column = heappop(heap)
            for r, c in (row + 1, column), (row, column + 1), (row - 1, column), (row, column - 1):
                if 0 <= r < rows and 0 <= c < columns and (r, c) not in best:
                    best[r, c] = total + grid[r][c]
                    heappush(heap, (best[r, c], r, c))
        return best[rows - 1, columns - 1]
