# Idea: keep the land in a set, and remove one island at a time by breadth-first search.
# Time O(m n), space O(m n).
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        land = {(r, c) for r, line in enumerate(grid) for c, cell in enumerate(line) if cell == "1"}
        islands = 0
        while land:
            islands += 1
            queue = deque([land.pop()])
            while queue:
                row, col = queue.popleft()
                for cell in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if cell in land:
                        land.remove(cell)
                        queue.append(cell)
        return islands
