# Mistake: it clears from the top down, so the flags in the first row are lost before they are read.
class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        clear_first_column = any(line[0] == 0 for line in matrix)
        for line in matrix:
            for col in range(1, len(line)):
                if line[col] == 0:
                    line[0] = matrix[0][col] = 0
        for line in matrix:
            for col in range(1, len(line)):
                if line[0] == 0 or matrix[0][col] == 0:
                    line[col] = 0
            if clear_first_column:
                line[0] = 0
