# Mistake: the counts are taken modulo 10^9 + 7, but the answer can be larger than that.
class Solution:
    def change(self, amount: int, coins: List[int]) -> int:
        ways = [1] + [0] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                ways[total] = (ways[total] + ways[total - coin]) % (10**9 + 7)
        return ways[amount]
