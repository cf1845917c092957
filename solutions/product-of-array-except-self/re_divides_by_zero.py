# Mistake: it divides the whole product by each value, and a value may be 0.
class Solution:
    def productExceptSelf(self, nums: List[int]) -> List[int]:
        total = prod(nums)
        return [total // value for value in nums]
