# Mistake: holding starts at 0, as if the first share cost nothing.
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        holding = sold = free = 0
        for price in prices:
            holding, sold, free = max(holding, free - price), holding + price, max(free, sold)
        return max(sold, free)
