# Mistake: ways[2] is set even when n is 1 and the table has no such entry.
class Solution:
    def climbStairs(self, n: int) -> int:
        ways = [0] * (n + 1)
        ways[1], ways[2] = 1, 2
        for step in range(3, n + 1):
            ways[step] = ways[step - 1] + ways[step - 2]
        return ways[n]
