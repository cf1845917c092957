# Mistake: only the largest product is kept, so two negative values never cancel.
class Solution:
    def maxProduct(self, nums: List[int]) -> int:
        best = largest = nums[0]
        for value in nums[1:]:
            largest = max(value, largest * value)
            best = max(best, largest)
        return best
