# Mistake: the bells are taken to meet every a * b minutes, though a common factor makes it sooner.
class Solution:
    def ringingMinutes(self, n: int, a: int, b: int) -> int:
        return n // a + n // b - n // (a * b)
