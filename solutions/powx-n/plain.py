# Idea: square the base and halve the exponent. An odd exponent first gives the result one factor.
# Time O(log |n|), space O(1).
class Solution:
    def myPow(self, x: float, n: int) -> float:
        if n < 0:
            x, n = 1 / x, -n
        result = 1.0
        while n > 0:
            if n % 2 == 1:
                result *= x
            x *= x
            n //= 2
        return result
