# Mistake: cells to be cleared are marked with -2^31, which the matrix may hold already.
class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        mark = -(2**31)
        rows, columns = range(len(matrix)), range(len(matrix[0]))
        for row, col in product(rows, columns):
            if matrix[row][col] == 0:
                for r in rows:
                    matrix[r][col] = matrix[r][col] and mark
                matrix[row] = [value and mark for value in matrix[row]]
        for line in matrix:
            line[:] = [0 if value == mark else value for value in line]
