# Mistake: x is squared before the odd factor goes into the result.
class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n < 0:
            x, n = 1 / x, -n
        result = 1.0
        while n > 0:
            x *= x
            if n % 2 == 1:
                result *= x
            n //= 2
        return result
