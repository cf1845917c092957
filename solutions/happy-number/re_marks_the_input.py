# Mistake: the array has room for the numbers after a step, but n itself is marked too.
class Solution:
    def isHappy(self, n: int) -> bool:
        seen = [False] * 811
        while not seen[n]:
            seen[n] = True
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
