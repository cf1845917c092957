# Mistake: a purchase must come exactly two days after the last sale, and never later.
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        holding, sold, rested, best = -prices[0], 0, 0, 0
        for price in prices[1:]:
            holding, sold, rested = max(holding, rested - price, -price), holding + price, sold
            best = max(best, sold)
        return best
