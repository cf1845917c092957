# Mistake: a land cell with no land above it or to its left is taken for the start of a new island.
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        islands = 0
        for row, col in product(range(len(grid)), range(len(grid[0]))):
            land_above = row > 0 and grid[row - 1][col] == "1"
            land_left = col > 0 and grid[row][col - 1] == "1"
            if grid[row][col] == "1" and not land_above and not land_left:
                islands += 1
        return islands
