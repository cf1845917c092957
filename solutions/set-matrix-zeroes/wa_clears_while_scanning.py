# Mistake: it clears during the scan, and later takes its own zeros for original ones.
class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        m, n = len(matrix), len(matrix[0])
        for row in range(m):
            for col in range(n):
                if matrix[row][col] == 0:
                    matrix[row] = [0] * n
                    for line in matrix:
                        line[col] = 0
