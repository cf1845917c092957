# Mistake: + binds tighter than <<, so the bit is added to the length of the shift.
class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        for _ in range(32):
            result = result << 1 + (n & 1)
            n >>= 1
        return result
