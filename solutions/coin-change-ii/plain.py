# Idea: bring in one kind of coin at a time, so that each handful is counted in only one order.
# Time O(k amount) for k kinds of coin, space O(amount).
class Solution:
    def change(self, amount: int, coins: List[int]) -> int:
        ways = [1] + [0] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                ways[total] += ways[total - coin]
        return ways[amount]
