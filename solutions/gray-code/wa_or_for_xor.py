# Mistake: the formula has OR in place of XOR, so some numbers come twice.
class Solution:
    def grayCode(self, n: int) -> List[int]:
        return [i | (i >> 1) for i in range(1 << n)]
