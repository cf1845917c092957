# Mistake: the top left cell is the flag of both the first row and the first column.
class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        cells = list(product(range(len(matrix)), range(len(matrix[0]))))
        for row, col in cells:
            if matrix[row][col] == 0:
                matrix[row][0] = matrix[0][col] = 0
        for row, col in reversed(cells):
            if matrix[row][0] == 0 or matrix[0][col] == 0:
                matrix[row][col] = 0
