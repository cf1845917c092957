# Idea: a way with k double moves has n - k moves, so choose which of them are the doubles.
# Time O(n^2), space O(1).
class Solution:
    def climbStairs(self, n: int) -> int:
        return sum(comb(n - doubles, doubles) for doubles in range(n // 2 + 1))
