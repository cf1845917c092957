# Mistake: the value alone is not a candidate, so both products stay 0 after a zero.
class Solution:
    def maxProduct(self, nums: List[int]) -> int:
        best = largest = smallest = nums[0]
        for value in nums[1:]:
            options = largest * value, smallest * value
            largest, smallest = max(options), min(options)
            best = max(best, largest)
        return best
