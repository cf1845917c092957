# Mistake: the running product takes in nums[i] before it is stored, so nums[i] is not left out.
class Solution:
    def productExceptSelf(self, nums: List[int]) -> List[int]:
        n = len(nums)
        products = [0] * n
        left = 1
        for i in range(n):
            left *= nums[i]
            products[i] = left
        right = 1
        for i in reversed(range(n)):
            products[i] *= right
            right *= nums[i]
        return products
