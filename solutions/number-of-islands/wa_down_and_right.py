# Mistake: the search goes only down and right, as if the scan had dealt with the other two sides.
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        def sink(row, col):
            if row < len(grid) and col < len(grid[0]) and grid[row][col] == "1":
                grid[row][col] = "0"
                sink(row + 1, col)
                sink(row, col + 1)

        islands = 0
        for row, col in product(range(len(grid)), range(len(grid[0]))):
            if grid[row][col] == "1":
                islands += 1
                sink(row, col)
        return islands
