# Mistake: the table is filled from the top row down, so the right side is read before it is known.
class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        values = [1, *nums, 1]
        best = [[0] * len(values) for _ in values]
        for left in range(len(values)):
            for right in range(left + 2, len(values)):
                for last in range(left + 1, right):
                    coins = values[left] * values[last] * values[right]
                    total = best[left][last] + coins + best[last][right]
                    best[left][right] = max(best[left][right], total)
        return best[0][-1]
