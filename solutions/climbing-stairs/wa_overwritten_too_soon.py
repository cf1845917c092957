# Mistake: below is overwritten before it is added, so the count just doubles.
class Solution:
    def climbStairs(self, n: int) -> int:
        below, here = 1, 1
        for _ in range(2, n + 1):
            below = here
            here = below + here
        return here
