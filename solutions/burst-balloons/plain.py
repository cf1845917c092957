# Idea: the last balloon to burst between two walls splits the range into two independent ones.
# Time O(n^3), space O(n^2).
class Solution:
    def maxCoins(self, nums: List[int]) -> int:
        values = [1, *nums, 1]
        size = len(values)
        # best[left][right] is for the balloons strictly between left and right.
        best = [[0] * size for _ in range(size)]
        for width in range(2, size):
            for left in range(size - width):
                right = left + width
                most = 0
                for last in range(left + 1, right):
                    coins = values[left] * values[last] * values[right]
                    most = max(most, best[left][last] + coins + best[last][right])
                best[left][right] = most
        return best[0][size - 1]
