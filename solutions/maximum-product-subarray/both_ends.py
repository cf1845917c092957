# Idea: some best subarray touches an end of the array or a zero, so multiply up from both sides.
# Time O(n), space O(1).
class Solution:
    def maxProduct(self, nums: List[int]) -> int:
        best = nums[0]
        for values in (nums, reversed(nums)):
            product = 1
            for value in values:
                product *= value
                best = max(best, product)
                if product == 0:
                    product = 1
        return best
