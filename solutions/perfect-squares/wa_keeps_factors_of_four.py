# Mistake: only 8b + 7 is taken to need four squares, but so does 4^a (8b + 7).
class Solution:
    def numSquares(self, n: int) -> int:
        squares = {root * root for root in range(1, isqrt(n) + 1)}
        if n in squares:
            return 1
        if any(n - square in squares for square in squares):
            return 2
        return 4 if n % 8 == 7 else 3
