# Mistake: cells that meet only at a corner are joined.
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        land = {(r, c) for r, line in enumerate(grid) for c, cell in enumerate(line) if cell == "1"}
        islands = 0
        while land:
            islands += 1
            stack = [land.pop()]
            while stack:
                row, col = stack.pop()
                for cell in product((row - 1, row, row + 1), (col - 1, col, col + 1)):
                    if cell in land:
                        land.remove(cell)
                        stack.append(cell)
        return islands
