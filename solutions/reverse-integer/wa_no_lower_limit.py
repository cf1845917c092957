# Mistake: only the upper limit is tested, so a negative result may be too small.
class Solution:
    def reverse(self, x: int) -> int:
        size = int(str(abs(x))[::-1])
        result = -size if x < 0 else size
        return result if result < 2**31 else 0
