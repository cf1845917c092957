# Mistake: the answer is built from 32 bits, but bit 31 is not read as the sign.
class Solution:
    def singleNumber(self, nums: List[int]) -> int:
        single = 0
        for place in range(32):
            ones = sum((value >> place) & 1 for value in nums)
            single |= (ones % 2) << place
        return single
