# Idea: count each bell's minutes by a division, and subtract those in which both ring.
# Time O(log min(a, b)), space O(1).
class Solution:
    def ringingMinutes(self, n: int, a: int, b: int) -> int:
        def common_divisor(x: int, y: int) -> int:
            while y != 0:
                x, y = y, x % y
            return x

        # How large can a value get? In other languages, this one may need 64 bits.
        together = a // common_divisor(a, b) * b
        # What is easy to count, and what has then been counted twice?
        return n // a + n // b - n // together
