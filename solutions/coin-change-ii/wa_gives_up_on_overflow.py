# Mistake: an entry past 32 bits is taken as proof that the amount cannot be made.
class Solution:
    def change(self, amount: int, coins: List[int]) -> int:
        ways = [1] + [0] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                ways[total] += ways[total - coin]
                if ways[total] >= 2**31:
                    return 0
        return ways[amount]
