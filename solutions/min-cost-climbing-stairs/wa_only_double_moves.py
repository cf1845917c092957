# Mistake: only the even steps and the odd steps are compared, but a route may mix them.
class Solution:
    def minCostClimbingStairs(self, cost: List[int]) -> int:
        return min(sum(cost[0::2]), sum(cost[1::2]))
