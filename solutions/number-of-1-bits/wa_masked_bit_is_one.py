# Mistake: the masked bit is compared with 1, though it keeps its value of 2, 4, 8 and so on.
class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        for bit in range(32):
            if (n & (1 << bit)) == 1:
                ones += 1
        return ones
