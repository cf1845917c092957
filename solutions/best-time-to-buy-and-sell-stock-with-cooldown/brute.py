# Idea: skip a day, or buy on it and try every day for the sale. Remember each day's result.
# Time O(n^2), space O(n).
class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        @cache
        def best_from(day: int) -> int:
            if day >= len(prices):
                return 0
            best = best_from(day + 1)
            for sale in range(day + 1, len(prices)):
                best = max(best, prices[sale] - prices[day] + best_from(sale + 2))
            return best

        return best_from(0)
