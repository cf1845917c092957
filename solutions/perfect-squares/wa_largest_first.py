# Mistake: the largest square that fits is always taken, though it may leave a bad remainder.
class Solution:
    def numSquares(self, n: int) -> int:
        terms = 0
        while n > 0:
            n -= isqrt(n) ** 2
            terms += 1
        return terms
