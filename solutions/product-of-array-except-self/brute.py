# Idea: for each index, multiply all the other values.
# Time O(n^2), space O(1) besides the result.
class Solution:
    def productExceptSelf(self, nums: List[int]) -> List[int]:
        products = [1] * len(nums)
        for i in range(len(nums)):
            for j in range(len(nums)):
                if j != i:
                    products[i] *= nums[j]
        return products
