# Mistake: it subtracts the lowest price from the highest, though the highest may come first.
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        return max(prices) - min(prices)
