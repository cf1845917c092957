# Mistake: it takes a path to have m moves down and n moves right, one too many of each.
class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        return comb(m + n, m)
