# Mistake: it stops at any number with one digit, but 7 goes on to reach 1.
class Solution:
    def isHappy(self, n: int) -> bool:
        while n > 9:
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
