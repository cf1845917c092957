# Mistake: a zero gets the product of the values that are not zero, even if there is another zero.
class Solution:
    def productExceptSelf(self, nums: List[int]) -> List[int]:
        total = prod(value for value in nums if value)
        if 0 in nums:
            return [0 if value else total for value in nums]
        return [total // value for value in nums]
