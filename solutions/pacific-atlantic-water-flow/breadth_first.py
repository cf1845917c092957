# Idea: grow a set uphill from each coast by breadth-first search, and intersect the two sets.
# Time O(m n), space O(m n).
class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        rows, columns = len(heights), len(heights[0])

        def basin(coast_row: int, coast_col: int) -> set[tuple[int, int]]:
            reached = {(coast_row, c) for c in range(columns)}
            reached |= {(r, coast_col) for r in range(rows)}
            queue = deque(reached)
            while queue:
                row, col = queue.popleft()
                for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                    is_new = 0 <= r < rows and 0 <= c < columns and (r, c) not in reached
                    if is_new and heights[r][c] >= heights[row][col]:
                        reached.add((r, c))
                        queue.append((r, c))
            return reached

        return [list(cell) for cell in basin(0, 0) & basin(rows - 1, columns - 1)]
