# Mistake: the formula shifts left instead of right, which makes numbers of n + 1 bits.
class Solution:
    def grayCode(self, n: int) -> List[int]:
        return [i ^ (i << 1) for i in range(1 << n)]
