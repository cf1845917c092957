# Mistake: it always buys at the lowest price of all, though an earlier rise may be larger.
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        day = prices.index(min(prices))
        return max(prices[day:]) - prices[day]
