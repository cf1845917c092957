# Mistake: it returns the nth Fibonacci number, which is the answer for n - 1 steps.
class Solution:
    def climbStairs(self, n: int) -> int:
        here, above = 0, 1
        for _ in range(n):
            here, above = above, here + above
        return here
