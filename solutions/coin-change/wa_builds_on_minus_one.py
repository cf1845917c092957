# Mistake: -1 marks an impossible total, and is then used as if it were a number of coins.
class Solution:
    def coinChange(self, coins: List[int], amount: int) -> int:
        fewest = [0] * (amount + 1)
        for total in range(1, amount + 1):
            options = [fewest[total - coin] + 1 for coin in coins if coin <= total]
            fewest[total] = min(options, default=-1)
        return fewest[amount]
