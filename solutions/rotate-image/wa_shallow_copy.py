# Mistake: only the list of rows is copied, so values are overwritten before they have moved.
class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        old = matrix.copy()
        n = len(matrix)
        for row in range(n):
            for col in range(n):
                matrix[col][n - 1 - row] = old[row][col]
