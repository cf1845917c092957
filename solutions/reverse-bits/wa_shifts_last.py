# Mistake: it shifts after adding each bit, so the result is shifted once too often.
class Solution:
    def reverseBits(self, n: int) -> int:
        result = 0
        for _ in range(32):
            result = (result | n & 1) << 1
            n >>= 1
        return result
