# Idea: compare every value with the target.
# Time O(n), space O(1).
class Solution:
    def search(self, nums: List[int], target: int) -> int:
        for index, value in enumerate(nums):
            if value == target:
                return index
        return -1
