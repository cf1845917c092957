# Mistake: the first row and column are set to 1, but the starting cell is left at 0.
class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = [[0] * n for _ in range(m)]
        for row in range(1, m):
            paths[row][0] = 1
        for column in range(1, n):
            paths[0][column] = 1
        for row in range(1, m):
            for column in range(1, n):
                paths[row][column] = paths[row - 1][column] + paths[row][column - 1]
        return paths[m - 1][n - 1]
