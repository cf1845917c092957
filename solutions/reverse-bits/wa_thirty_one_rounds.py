# Mistake: it does 31 rounds because n is below 2^31, though the width is 32 bits.
class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        for _ in range(31):
            result = (result << 1) | (n & 1)
            n >>= 1
        return result
