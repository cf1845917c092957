# Mistake: water goes only up and left to the Pacific, and only down and right to the Atlantic.
class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        rows, columns = len(heights), len(heights[0])

        @cache
        def drains(row, col, step):
            return any(
                not (0 <= r < rows and 0 <= c < columns)
                or (heights[r][c] <= heights[row][col] and drains(r, c, step))
                for r, c in ((row + step, col), (row, col + step))
            )

        cells = product(range(rows), range(columns))
        return [[r, c] for r, c in cells if drains(r, c, -1) and drains(r, c, 1)]
