# Idea: solve each total in turn, from the smallest, by trying every coin as the last one.
# Time O(k amount) for k kinds of coin, space O(amount).
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        impossible = amount + 1
        fewest = [0] + [impossible] * amount
        for total in range(1, amount + 1):
            for coin in coins:
                if coin <= total:
                    fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return -1 if fewest[amount] == impossible else fewest[amount]
