# Mistake: it gives up after six steps, which small inputs suggest are enough.
class Solution:
    def isHappy(self, n: int) -> bool:
        for _ in range(6):
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
