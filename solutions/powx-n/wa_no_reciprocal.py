# Mistake: a negative exponent loses its sign, but the reciprocal is never taken.
class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n == 0:
            return 1.0
        half = self.myPow(x, abs(n) // 2)
        return half * half * x if n % 2 else half * half
