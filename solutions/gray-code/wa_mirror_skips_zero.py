# Mistake: the backward loop stops before index 0, so codes are missing.
class Solution:
    def grayCode(self, n: int) -> List[int]:
        codes = [0, 1]
        for bit in range(1, n):
            half = 1 << bit
            for i in range(len(codes) - 1, 0, -1):
                codes.append(half + codes[i])
        return codes
