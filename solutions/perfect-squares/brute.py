# Idea: try every choice of one square, then of two squares, and so on, until one adds up to n.
# Time O(n^2), since four squares are always enough, and space O(sqrt n).
class Solution:
    def numSquares(self, n: int) -> int:
        squares = [root * root for root in range(1, isqrt(n) + 1)]
        terms = 1
        while n not in map(sum, combinations_with_replacement(squares, terms)):
            terms += 1
        return terms
