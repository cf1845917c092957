# Mistake: the balloon that earns the most at this moment always bursts next.
class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        row = [1, *nums, 1]
        total = 0
        while len(row) > 2:
            coins, at = max((prod(row[i - 1 : i + 2]), i) for i in range(1, len(row) - 1))
            total += coins
            del row[at]
        return total
