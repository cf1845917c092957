# Mistake: the loop ends at the first coin that is too large, but the coins are not sorted.
class Solution:
    def change(self, amount: int, coins: List[int]) -> int:
        ways = [1] + [0] * amount
        for coin in coins:
            if coin > amount:
                break
            for total in range(coin, amount + 1):
                ways[total] += ways[total - coin]
        return ways[amount]
