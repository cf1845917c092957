# Mistake: the calls are made, but their answers are thrown away, as if all shared one counter.
class Solution:
    def countPiles(self, n: int, limit: int) -> int:
        piles = 1
        if n > limit:
            piles += 1
            self.countPiles(n // 2, limit)
            self.countPiles(n - n // 2, limit)
        return piles
