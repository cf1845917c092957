# Mistake: the totals are in the outer loop, so each order of the same coins is counted.
class Solution:
    def change(self, amount: int, coins: List[int]) -> int:
        ways = [1] + [0] * amount
        for total in range(1, amount + 1):
            for coin in coins:
                if coin <= total:
                    ways[total] += ways[total - coin]
        return ways[amount]
