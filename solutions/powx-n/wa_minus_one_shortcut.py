# Mistake: every power of -1 is taken to be -1.
class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n == 0:
            return 1.0
        if abs(x) == 1:
            return x
        if n < 0:
            return self.myPow(1 / x, -n)
        half = self.myPow(x, n // 2)
        return half * half * x if n % 2 else half * half
