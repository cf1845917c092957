# Idea: a path is a choice of which m - 1 of its m + n - 2 moves go down.
# Time O(min(m, n)), space O(1).
class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        return comb(m + n - 2, m - 1)
