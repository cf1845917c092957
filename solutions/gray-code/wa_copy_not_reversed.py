# Mistake: the copy is not reversed, which only counts upwards in binary.
class Solution:
    def grayCode(self, n: int) -> List[int]:
        codes = [0]
        for bit in range(n):
            half = 1 << bit
            for i in range(half):
                codes.append(half + codes[i])
        return codes
