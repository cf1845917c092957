# Idea: keep the land in a set, and move one island at a time into a list, breadth first.
# Time O(m n), space O(m n).
class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        land = {(r, c) for r, line in enumerate(grid) for c, cell in enumerate(line) if cell == 1}
        largest = 0
        while land:
            island = [land.pop()]
            for row, col in island:
                for cell in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if cell in land:
                        land.remove(cell)
                        island.append(cell)
            largest = max(largest, len(island))
        return largest
