# Mistake: each rise is followed to its peak, even if the cooldown then blocks a better one.
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        profit = day = 0
        while day + 1 < len(prices):
            bought = day
            while day + 1 < len(prices) and prices[day + 1] > prices[day]:
                day += 1
            profit += prices[day] - prices[bought]
            day += 2 if day > bought else 1
        return profit
