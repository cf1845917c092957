# Idea: flag each row and column in its own first cell, with a variable for the first column.
# Time O(m n), space O(1).
class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        clear_first_column = False
        for line in matrix:
            if line[0] == 0:
                clear_first_column = True
            for col in range(1, len(line)):
                if line[col] == 0:
                    line[0] = 0
                    matrix[0][col] = 0
        # From the bottom up, since the first row holds the flags of the columns.
        for row in reversed(range(len(matrix))):
            for col in range(1, len(matrix[row])):
                if matrix[row][0] == 0 or matrix[0][col] == 0:
                    matrix[row][col] = 0
            if clear_first_column:
                matrix[row][0] = 0
