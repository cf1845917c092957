# Idea: copy the matrix, and write each value straight to its new place.
# Time O(n^2), space O(n^2).
class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        old = [line.copy() for line in matrix]
        n = len(matrix)
        for row in range(n):
            for col in range(n):
                matrix[col][n - 1 - row] = old[row][col]
