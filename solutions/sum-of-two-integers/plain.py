# Idea: ^ adds without the carries, and & finds them. Add those in turn, until none is left.
# Time O(w) for integers of w bits, space O(1).
class Solution:
    def getSum(self, a: int, b: int) -> int:
        mask = 0xFFFFFFFF
        total, carries = a & mask, b & mask
        while carries != 0:
            both = total & carries
            total ^= carries
            carries = (both << 1) & mask
        if total >> 31:  # The sign bit is set, so set all the bits above it too.
            total |= ~mask
        return total
