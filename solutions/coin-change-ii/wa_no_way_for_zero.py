# Mistake: the amount 0 gets no way, although taking no coin is one.
class Solution:
    def change(self, amount: int, coins: List[int]) -> int:
        ways = [0] * (amount + 1)
        for coin in coins:
            for total in range(coin, amount + 1):
                ways[total] += 1 if total == coin else ways[total - coin]
        return ways[amount]
