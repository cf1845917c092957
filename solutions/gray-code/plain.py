# Idea: for each new bit, append the codes so far in reverse order, with that bit set.
# Time O(2^n), space O(1) besides the answer.
class Solution:
    def grayCode(self, n: int) -> List[int]:
        codes = [0]
        for bit in range(n):
            half = 1 << bit
            for i in reversed(range(half)):
                codes.append(half + codes[i])
        return codes
