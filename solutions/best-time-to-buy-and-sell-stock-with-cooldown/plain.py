# Idea: keep the best balance for each way to end a day: holding, just sold, or free to buy.
# Time O(n), space O(1).
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        holding, sold, free = -prices[0], 0, 0
        for day in range(1, len(prices)):
            sold_today = holding + prices[day]
            holding = max(holding, free - prices[day])
            free = max(free, sold)
            sold = sold_today
        return max(sold, free)
