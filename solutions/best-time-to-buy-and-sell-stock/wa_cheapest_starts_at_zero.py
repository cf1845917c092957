# Mistake: the lowest price starts at 0, as if the share could be bought for nothing.
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        cheapest = 0
        best = 0
        for price in prices:
            cheapest = min(cheapest, price)
            best = max(best, price - cheapest)
        return best
