# Mistake: only the upper limits are tested, and index -1 is Python's last row or column.
class Solution:
    def neighbourSums(self, matrix: List[List[int]]) -> List[List[int]]:
        rows, cols = len(matrix), len(matrix[0])
        result = [[0] * cols for _ in range(rows)]
        for row, col in product(range(rows), range(cols)):
            for r, c in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
                if r < rows and c < cols:
                    result[row][col] += matrix[r][c]
        return result
