# Mistake: multiplying a list of one row repeats that same row, and does not copy it.
class Solution:
    def neighbourSums(self, matrix: List[List[int]]) -> List[List[int]]:
        rows, cols = len(matrix), len(matrix[0])
        result = [[0] * cols] * rows
        for row, col in product(range(rows), range(cols)):
            for r, c in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
                if 0 <= r < rows and 0 <= c < cols:
                    result[row][col] += matrix[r][c]
        return result
