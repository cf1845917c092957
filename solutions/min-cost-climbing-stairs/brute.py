# Idea: try both moves from each step, and remember what the rest of the climb costs.
# Time O(n), space O(n).
class Solution:
    def minCostClimbingStairs(self, cost: List[int]) -> int:
        @cache
        def pay_from(step: int) -> int:
            if step >= len(cost):
                return 0
            return cost[step] + min(pay_from(step + 1), pay_from(step + 2))

        return min(pay_from(0), pay_from(1))
