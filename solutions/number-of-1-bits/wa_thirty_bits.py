# Mistake: it tests bits 0 to 29, though n can have bit 30 too.
class Solution:
    def hammingWeight(self, n: int) -> int:
        return sum(n >> bit & 1 for bit in range(30))
