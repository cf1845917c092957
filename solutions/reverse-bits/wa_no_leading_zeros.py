# Mistake: it stops when n reaches 0, so the zeros in front of n are lost.
class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        while n:
            result = result << 1 | n & 1
            n >>= 1
        return result
