# Mistake: a value is stored before its partner is looked up, so it can pair with itself.
class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        index_of = {}
        for i, value in enumerate(nums):
            index_of[value] = i
            if target - value in index_of:
                return [index_of[target - value], i]
        return []
