# Mistake: a minute in which both bells ring is counted twice.
class Solution:
    def ringingMinutes(self, n: int, a: int, b: int) -> int:
        return n // a + n // b
