# Mistake: a downhill search stores a cell's oceans while a neighbour of equal height is unfinished.
class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        rows, columns = len(heights), len(heights[0])
        known = {}

        def oceans(row, col):
            if (row, col) not in known:
                found = known[row, col] = set()
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if r < 0 or c < 0:
                        found.add("Pacific")
                    elif r == rows or c == columns:
                        found.add("Atlantic")
                    elif heights[r][c] <= heights[row][col]:
                        found |= oceans(r, c)
            return known[row, col]

        return [[r, c] for r in range(rows) for c in range(columns) if len(oceans(r, c)) == 2]
