# Mistake: a result is kept in a field, which the next call overwrites.
class Solution:
    def countPiles(self, n: int, limit: int) -> int:
        if n <= limit:
            return 1
        self.left = self.countPiles(n // 2, limit)
        right = self.countPiles(n - n // 2, limit)
        return self.left + right
