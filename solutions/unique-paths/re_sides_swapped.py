# Mistake: the table gets n rows of m cells, which fits only a square grid.
class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = [[1] * m for _ in range(n)]
        for row in range(1, m):
            for column in range(1, n):
                paths[row][column] = paths[row - 1][column] + paths[row][column - 1]
        return paths[m - 1][n - 1]
