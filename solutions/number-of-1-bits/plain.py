# Idea: n & (n - 1) clears the lowest 1, so count how often that can be done.
# Time O(k) for k ones, space O(1).
class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n != 0:
            n &= n - 1
            ones += 1
        return ones
