# Mistake: x % 10 is taken for the last digit, but in Python it is never negative.
class Solution:
    def reverse(self, x: int) -> int:
        result = 0
        while x != 0:
            if abs(result) > 2**31 // 10:
                return 0
            result = result * 10 + x % 10
            x = int(x / 10)
        return result
