# Mistake: each sum is written into the matrix, where later cells read it as a neighbour.
class Solution:
    def neighbourSums(self, matrix: List[List[int]]) -> List[List[int]]:
        rows, cols = len(matrix), len(matrix[0])
        for row, col in product(range(rows), range(cols)):
            total = 0
            for r, c in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
                if 0 <= r < rows and 0 <= c < cols:
                    total += matrix[r][c]
            matrix[row][col] = total
        return matrix
