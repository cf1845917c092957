# Idea: pour water on each cell in turn, and see which coasts get wet.
# Time O(m^2 n^2), space O(m n).
class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        rows, columns = len(heights), len(heights[0])

        def reaches_both(first_row: int, first_col: int) -> bool:
            wet, pending = {(first_row, first_col)}, [(first_row, first_col)]
            pacific = atlantic = False
            while pending:
                row, col = pending.pop()
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    if r < 0 or c < 0:
                        pacific = True
                    elif r == rows or c == columns:
                        atlantic = True
                    elif (r, c) not in wet and heights[r][c] <= heights[row][col]:
                        wet.add((r, c))
                        pending.append((r, c))
            return pacific and atlantic

        return [[r, c] for r in range(rows) for c in range(columns) if reaches_both(r, c)]
