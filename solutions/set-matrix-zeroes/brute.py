# Idea: for each zero in a copy of the matrix, clear its row and its column in the original.
# Time O(m n (m + n)), space O(m n).
class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        old = [line.copy() for line in matrix]
        m, n = len(matrix), len(matrix[0])
        for row, col in product(range(m), range(n)):
            if old[row][col] == 0:
                for r, c in chain(product([row], range(n)), product(range(m), [col])):
                    matrix[r][c] = 0
