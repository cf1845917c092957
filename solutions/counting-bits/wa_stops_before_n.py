# Mistake: the loop stops before n, so the last count stays 0.
class Solution:
    def countBits(self, n: int) -> List[int]:
        ones = [0] * (n + 1)
        for i in range(1, n):
            ones[i] = ones[i >> 1] + (i & 1)
        return ones
