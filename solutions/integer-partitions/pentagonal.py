# Idea: by Euler's pentagonal number theorem, p(n) = p(n - 1) + p(n - 2) - p(n - 5) - p(n - 7) + ...
# Time O(n sqrt n), space O(n).
class Solution:
    def countPartitions(self, n: int) -> int:
        ways = [1] + [0] * n
        for total in range(1, n + 1):
            for k in range(1, isqrt(total) + 1):
                sign = 1 if k % 2 else -1
                for pentagonal in k * (3 * k - 1) // 2, k * (3 * k + 1) // 2:
                    if pentagonal <= total:
                        ways[total] += sign * ways[total - pentagonal]
        return ways[n]
