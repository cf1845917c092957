# Idea: split the ways by their last move, and remember the count for each step.
# Time O(n), space O(n).
class Solution:
    def climbStairs(self, n: int) -> int:
        memo = {0: 1, 1: 1}

        def ways(step: int) -> int:
            if step not in memo:
                memo[step] = ways(step - 1) + ways(step - 2)
            return memo[step]

        return ways(n)
