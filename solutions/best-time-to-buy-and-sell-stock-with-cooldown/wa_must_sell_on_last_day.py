# Mistake: only a plan that sells on the last day is returned.
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        holding, sold, free = -prices[0], 0, 0
        for price in prices[1:]:
            holding, sold, free = max(holding, free - price), holding + price, max(free, sold)
        return max(sold, 0)
