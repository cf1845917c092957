# Idea: sink each island with a search that returns how many cells it sank, and keep the largest.
# Time O(m n), space O(m n) for the recursion.
class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        rows, columns = len(grid), len(grid[0])

        def sink(row: int, col: int) -> int:
            if not (0 <= row < rows and 0 <= col < columns) or grid[row][col] == 0:
                return 0
            grid[row][col] = 0
            area = 1
            area += sink(row - 1, col)
            area += sink(row + 1, col)
            area += sink(row, col - 1)
            area += sink(row, col + 1)
            return area

        largest = 0
        for row in range(rows):
            for col in range(columns):
                largest = max(largest, sink(row, col))
        return largest
