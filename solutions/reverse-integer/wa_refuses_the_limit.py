# Mistake: a result that equals a tenth of the limit is refused, though one more digit fits.
class Solution:
    def reverse(self, x: int) -> int:
        size, rest = 0, abs(x)
        while rest > 0:
            if size >= 2**31 // 10:
                return 0
            size = size * 10 + rest % 10
            rest //= 10
        return -size if x < 0 else size
