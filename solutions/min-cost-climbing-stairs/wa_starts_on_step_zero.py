# Mistake: the climb always starts on step 0, although it may start on step 1.
class Solution:
    def minCostClimbingStairs(self, cost: List[int]) -> int:
        rest = [0] * (len(cost) + 2)
        for step in reversed(range(len(cost))):
            rest[step] = cost[step] + min(rest[step + 1], rest[step + 2])
        return rest[0]
