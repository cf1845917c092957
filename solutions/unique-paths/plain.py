# Idea: the paths to a cell are those to the cell above plus those to the cell on its left.
# Time O(m n), space O(n).
class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        paths = [1] * n
        for _row in range(1, m):
            for column in range(1, n):
                paths[column] += paths[column - 1]
        return paths[-1]
