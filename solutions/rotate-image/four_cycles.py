# Idea: the cells move in cycles of four, and each cycle has one cell in the top left quarter.
# Time O(n^2), space O(1).
class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        n = len(matrix)
        for row, col in product(range(n // 2), range((n + 1) // 2)):
            carried = matrix[row][col]
            for _ in range(4):
                row, col = col, n - 1 - row
                matrix[row][col], carried = carried, matrix[row][col]
