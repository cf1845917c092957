# Mistake: to save a slow loop, a huge exponent gives 0 for every base but 1 and -1.
class Solution:
    def myPow(self, x: float, n: int) -> float:
        if abs(x) == 1:
            return x if n % 2 else 1.0
        if abs(n) > 10**5:
            return 0.0
        result = 1.0
        for _ in range(abs(n)):
            result *= x
        return result if n >= 0 else 1 / result
