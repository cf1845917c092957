# Idea: pass a carry through 32 one-bit adders, then extend the sign from the top bit.
# Time O(w) for integers of w bits, space O(1).
class Solution:
    def getSum(self, a: int, b: int) -> int:
        total = carry = 0
        for place in range(32):
            x, y = (a >> place) & 1, (b >> place) & 1
            total |= (x ^ y ^ carry) << place
            carry = (x & y) | (carry & (x ^ y))
        return total | ~0xFFFFFFFF if total >> 31 else total
