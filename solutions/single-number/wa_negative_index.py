# Mistake: a value is its own index, so a negative one is counted at the far end of the list.
class Solution:
    def singleNumber(self, nums: List[int]) -> int:
        counts = [0] * 60001
        for value in nums:
            counts[value] += 1
        return counts.index(1)
