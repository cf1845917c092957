# Idea: each new land cell merges the groups that hold the cell above it or the one to its left.
# Time O(m^2 n^2), space O(m n).
class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        groups = []
        for row, col in product(range(len(grid)), range(len(grid[0]))):
            if grid[row][col] == 1:
                earlier = {(row - 1, col), (row, col - 1)}
                merged = {(row, col)}.union(*(group for group in groups if group & earlier))
                groups = [group for group in groups if not group & earlier] + [merged]
        return max(map(len, groups), default=0)
