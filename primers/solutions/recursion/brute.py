# Idea: keep all the piles in a list, and split the largest until it is small enough.
# Time O(n^2), space O(n).
class Solution:
    def countPiles(self, n: int, limit: int) -> int:
        piles = [n]
        while (largest := max(piles)) > limit:
            piles.remove(largest)
            piles += [largest // 2, (largest + 1) // 2]
        return len(piles)
