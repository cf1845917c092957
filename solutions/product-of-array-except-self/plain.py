# Idea: each result is the product to its left times the product to its right; one pass for each.
# Time O(n), space O(1) besides the result.
class Solution:
    def productExceptSelf(self, nums: List[int]) -> List[int]:
        n = len(nums)
        products = [0] * n
        left = 1
        for i in range(n):
            products[i] = left
            left *= nums[i]
        right = 1
        for i in reversed(range(n)):
            products[i] *= right
            right *= nums[i]
        return products
