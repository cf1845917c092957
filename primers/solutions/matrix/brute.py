# Idea: for each cell, search the whole matrix for the cells that are one step away.
# Time O((m n)^2) for m rows and n columns, space O(m n).
class Solution:
    def neighbourSums(self, matrix: List[List[int]]) -> List[List[int]]:
        rows, cols = range(len(matrix)), range(len(matrix[0]))

        def around(row: int, col: int) -> int:
            cells = product(rows, cols)
            return sum(matrix[r][c] for r, c in cells if abs(r - row) + abs(c - col) == 1)

        return [[around(row, col) for col in cols] for row in rows]
