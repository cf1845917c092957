# Mistake: each row is reversed before the transposition, which turns the image anticlockwise.
class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        for line in matrix:
            line.reverse()
        for row in range(len(matrix)):
            for col in range(row):
                matrix[row][col], matrix[col][row] = matrix[col][row], matrix[row][col]
