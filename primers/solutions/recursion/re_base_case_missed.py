# Mistake: the base case is one exact size, which the halving can jump over.
class Solution:
    def countPiles(self, n: int, limit: int) -> int:
        if n == limit:
            return 1
        left = self.countPiles(n // 2, limit)
        right = self.countPiles(n - n // 2, limit)
        return left + right
