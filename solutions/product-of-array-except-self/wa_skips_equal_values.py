# Mistake: it leaves out every element that equals nums[i], and not only the one at index i.
class Solution:
    def productExceptSelf(self, nums: List[int]) -> List[int]:
        without = {value: prod(other for other in nums if other != value) for value in set(nums)}
        return [without[value] for value in nums]
