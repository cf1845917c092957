# Idea: note the rows and the columns that hold a zero, and only then clear them.
# Time O(m n), space O(m + n).
class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        rows = [0 in line for line in matrix]
        columns = [0 in line for line in zip(*matrix, strict=True)]
        for row, col in product(range(len(rows)), range(len(columns))):
            if rows[row] or columns[col]:
                matrix[row][col] = 0
