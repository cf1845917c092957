# Mistake: one_below is overwritten before its old value has moved into two_below.
class Solution:
    def minCostClimbingStairs(self, cost: List[int]) -> int:
        two_below = one_below = 0
        for step in range(2, len(cost) + 1):
            one_below = min(two_below + cost[step - 2], one_below + cost[step - 1])
            two_below = one_below
        return one_below
