# Idea: the cheapest way to arrive at a position comes from one of the two steps below it.
# Time O(n), space O(1).
class Solution:
    def minCostClimbingStairs(self, cost: List[int]) -> int:
        two_below = one_below = 0
        for step in range(2, len(cost) + 1):
            cheapest = min(two_below + cost[step - 2], one_below + cost[step - 1])
            two_below, one_below = one_below, cheapest
        return one_below
