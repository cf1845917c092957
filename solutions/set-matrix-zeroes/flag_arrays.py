# Idea: note the rows and the columns that hold a zero, and only then clear them.
# Time O(m n), space O(m + n).
class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        m, n = len(matrix), len(matrix[0])
        clear_row, clear_column = [False] * m, [False] * n
        for row in range(m):
            for col in range(n):
                if matrix[row][col] == 0:
                    clear_row[row] = clear_column[col] = True
        for row in range(m):
            for col in range(n):
                if clear_row[row] or clear_column[col]:
                    matrix[row][col] = 0
