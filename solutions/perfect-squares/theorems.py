# Idea: four squares always suffice, and they are needed only if n is 4^a (8b + 7).
# Time O(sqrt n), space O(1).
class Solution:
    def numSquares(self, n: int) -> int:
        def is_square(number: int) -> bool:
            return isqrt(number) ** 2 == number

        if is_square(n):
            return 1
        if any(is_square(n - root * root) for root in range(1, isqrt(n) + 1)):
            return 2
        while n % 4 == 0:
            n //= 4
        return 4 if n % 8 == 7 else 3
