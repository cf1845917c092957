# Idea: read the lowest bit and shift it away, until nothing is left.
# Time O(log n), space O(1).
class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n != 0:
            ones += n & 1
            n >>= 1
        return ones
