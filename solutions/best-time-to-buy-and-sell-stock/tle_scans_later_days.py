# Mistake: for each day of buying, it scans all the later days for the highest price.
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        return max(max(prices[day:]) - price for day, price in enumerate(prices))
