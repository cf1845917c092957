# Idea: a profit is the sum of a stretch of daily changes, so find the stretch with the largest sum.
# Time O(n), space O(1).
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        best = ending_today = 0
        for yesterday, today in pairwise(prices):
            ending_today = max(0, ending_today + today - yesterday)
            best = max(best, ending_today)
        return best
