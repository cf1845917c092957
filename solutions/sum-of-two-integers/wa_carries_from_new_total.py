# Mistake: the carries are computed after the total has changed, and so from the wrong bits.
class Solution:
    def getSum(self, a: int, b: int) -> int:
        mask = 0xFFFFFFFF
        total, carries = a & mask, b & mask
        while carries != 0:
            total ^= carries
            carries = ((total & carries) << 1) & mask
        return total | ~mask if total >> 31 else total
