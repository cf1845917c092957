# Idea: take bits off the low end of n and append them to the result, 32 times.
# Time O(1), space O(1).
class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        for _ in range(32):
            result = (result << 1) | (n & 1)
            n >>= 1
        return result
