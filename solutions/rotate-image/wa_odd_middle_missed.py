# Mistake: the quarter is n // 2 both ways, which misses the middle row and column when n is odd.
class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        n = len(matrix)
        for row, col in product(range(n // 2), repeat=2):
            carried = matrix[row][col]
            for _ in range(4):
                row, col = col, n - 1 - row
                matrix[row][col], carried = carried, matrix[row][col]
