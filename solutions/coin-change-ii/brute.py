# Idea: for each kind of coin and each total, add up the ways with 0, 1, 2, ... coins of that kind.
# Time O(k amount^2) at most for k kinds of coin, space O(amount).
class Solution:
    def change(self, amount: int, coins: List[int]) -> int:
        ways = [1] + [0] * amount
        for coin in coins:
            if coin <= amount:
                ways = [sum(ways[total::-coin]) for total in range(amount + 1)]
        return ways[amount]
