# Mistake: both halves are rounded down, so an odd pile loses a book.
class Solution:
    def countPiles(self, n: int, limit: int) -> int:
        if n <= limit:
            return 1
        left = self.countPiles(n // 2, limit)
        right = self.countPiles(n // 2, limit)
        return left + right
