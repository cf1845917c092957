# Mistake: the stored index is used as a condition, so index 0 counts as "not found".
class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        index_of = {}
        for i, value in enumerate(nums):
            if index_of.get(target - value):
                return [index_of[target - value], i]
            index_of[value] = i
        return []
