# Idea: a pile that is too large ends as the piles of its two halves together.
# Time O(n), space O(log n) for the calls.
class Solution:
    # What does a call promise? The number of piles that n books end as.
    def countPiles(self, n: int, limit: int) -> int:
        if n <= limit:  # Which inputs need no further call?
            return 1
        left = self.countPiles(n // 2, limit)  # Which smaller inputs help?
        right = self.countPiles(n - n // 2, limit)
        return left + right  # How do their answers give this one?
