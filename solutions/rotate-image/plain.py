# Idea: a clockwise turn is two reflections: transpose, then reverse each row.
# Time O(n^2), space O(1).
class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        for row in range(len(matrix)):
            for col in range(row):
                matrix[row][col], matrix[col][row] = matrix[col][row], matrix[row][col]
        for line in matrix:
            line.reverse()
