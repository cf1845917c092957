# Mistake: free is updated before the purchase reads it, so the cooldown is lost.
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        holding, sold, free = -prices[0], 0, 0
        for price in prices[1:]:
            free = max(free, sold)
            sold = holding + price
            holding = max(holding, free - price)
        return max(sold, free)
