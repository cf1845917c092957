# Mistake: it looks for a gap between sorted neighbours, and so never finds that 0 is missing.
class Solution:
    def missingNumber(self, nums: List[int]) -> int:
        for low, high in pairwise(sorted(nums)):
            if high > low + 1:
                return low + 1
        return len(nums)
