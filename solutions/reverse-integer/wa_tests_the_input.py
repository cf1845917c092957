# Mistake: the range is tested on x, which always fits, and not on the result.
class Solution:
    def reverse(self, x: int) -> int:
        if not -(2**31) <= x < 2**31:
            return 0
        size = int(str(abs(x))[::-1])
        return -size if x < 0 else size
