# Mistake: the smallest product is computed from the largest after that has been updated.
class Solution:
    def maxProduct(self, nums: List[int]) -> int:
        best = largest = smallest = nums[0]
        for value in nums[1:]:
            largest = max(value, largest * value, smallest * value)
            smallest = min(value, largest * value, smallest * value)
            best = max(best, largest)
        return best
