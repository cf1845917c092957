# Idea: the last move comes from one or two steps below, so each count sums the two before it.
# Time O(n), space O(1).
class Solution:
    def climbStairs(self, n: int) -> int:
        below, here = 1, 1
        for _step in range(2, n + 1):
            below, here = here, below + here
        return here
