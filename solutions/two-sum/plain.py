# Idea: a value's partner is known in advance, so look it up among the values already passed.
# Time O(n), space O(n).
class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        index_of = {}
        for i, value in enumerate(nums):
            partner = target - value
            if partner in index_of:
                return [index_of[partner], i]
            index_of[value] = i
        return []
