# Idea: climb from each ocean's coast without going down, and keep the cells that both reach.
# Time O(m n), space O(m n).
class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        rows, columns = len(heights), len(heights[0])

        def climb(reached: List[List[bool]], row: int, col: int, lowest: int) -> None:
            if not (0 <= row < rows and 0 <= col < columns):
                return
            if reached[row][col] or heights[row][col] < lowest:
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
            climb(pacific, row, 0, 0)
            climb(atlantic, row, columns - 1, 0)
        for col in range(columns):
            climb(pacific, 0, col, 0)
            climb(atlantic, rows - 1, col, 0)
        return [
            [row, col]
            for row in range(rows)
            for col in range(columns)
            if pacific[row][col] and atlantic[row][col]
        ]
