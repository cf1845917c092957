# Mistake: the quotients are added as fractions and rounded once, so their remainders add up.
class Solution:
    def ringingMinutes(self, n: int, a: int, b: int) -> int:
        return int(n / a + n / b - n / lcm(a, b))
