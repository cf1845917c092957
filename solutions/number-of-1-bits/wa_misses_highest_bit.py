# Mistake: the loop stops when n is 1, so the highest bit is never counted.
class Solution:
    def hammingWeight(self, n: int) -> int:
        ones = 0
        while n > 1:
            ones += n % 2
            n //= 2
        return ones
