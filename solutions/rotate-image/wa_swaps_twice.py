# Mistake: the transposition visits every cell, so each pair is swapped and then swapped back.
class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        for row in range(len(matrix)):
            for col in range(len(matrix)):
                matrix[row][col], matrix[col][row] = matrix[col][row], matrix[row][col]
        for line in matrix:
            line.reverse()
