# Mistake: the search starts at the coast, but still steps to cells that are no higher.
class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        rows, columns = len(heights), len(heights[0])

        def climb(reached: List[List[bool]], row: int, col: int, highest: int) -> None:
            if not (0 <= row < rows and 0 <= col < columns):
                return
            if reached[row][col] or heights[row][col] > highest:
                return
            reached[row][col] = True
            height = heights[row][col]
            climb(reached, row - 1, col, height)
            climb(reached, row + 1, col, height)
            climb(reached, row, col - 1, height)
            climb(reached, row, col + 1, height)

        pacific = [[False] * columns for _ in range(rows)]
        atlantic = [[False] * columns for _ in range(rows)]
        for row in range(rows):
            climb(pacific, row, 0, inf)
            climb(atlantic, row, columns - 1, inf)
        for col in range(columns):
            climb(pacific, 0, col, inf)
            climb(atlantic, rows - 1, col, inf)
        return [
            [row, col]
            for row in range(rows)
            for col in range(columns)
            if pacific[row][col] and atlantic[row][col]
        ]
