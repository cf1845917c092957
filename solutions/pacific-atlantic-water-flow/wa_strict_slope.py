# Mistake: water does not flow between cells of equal height.
class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        rows, columns = len(heights), len(heights[0])

        def basin(coast_row, coast_col):
            reached = {(coast_row, c) for c in range(columns)} | {(r, coast_col) for r in range(rows)}
            stack = list(reached)
            while stack:
                row, col = stack.pop()
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    is_new = 0 <= r < rows and 0 <= c < columns and (r, c) not in reached
                    if is_new and heights[r][c] > heights[row][col]:
                        reached.add((r, c))
                        stack.append((r, c))
            return reached

        return [list(cell) for cell in basin(0, 0) & basin(rows - 1, columns - 1)]
