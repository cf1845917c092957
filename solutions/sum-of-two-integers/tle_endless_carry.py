# Mistake: Python's integers have no top bit, so for -1 and 1 the carry moves left for ever.
class Solution:
    def getSum(self, a: int, b: int) -> int:
        while b:
            a, b = a ^ b, (a & b) << 1
        return a
