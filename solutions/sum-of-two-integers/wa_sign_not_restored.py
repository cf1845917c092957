# Mistake: 32 bits are kept, but the top one is not read as the sign.
class Solution:
    def getSum(self, a: int, b: int) -> int:
        mask = 0xFFFFFFFF
        total, carries = a & mask, b & mask
        while carries != 0:
            total, carries = total ^ carries, ((total & carries) << 1) & mask
        return total
