# Mistake: the copy starts at the last code but runs forwards, so the two ends do not match.
class Solution:
    def grayCode(self, n: int) -> List[int]:
        codes = [0]
        for bit in range(n):
            half = 1 << bit
            for i in [half - 1, *range(half - 1)]:
                codes.append(half + codes[i])
        return codes
