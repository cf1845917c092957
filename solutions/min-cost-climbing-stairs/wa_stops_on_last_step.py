# Mistake: the last step is taken for the top, which is one position further.
class Solution:
    def minCostClimbingStairs(self, cost: List[int]) -> int:
        cheapest = [0] * len(cost)
        for i in range(2, len(cost)):
            cheapest[i] = min(cheapest[i - 2] + cost[i - 2], cheapest[i - 1] + cost[i - 1])
        return cheapest[-1]
