# Idea: compare each value with every value before it.
# Time O(n^2), space O(1).
class Solution:
    def containsDuplicate(self, nums: List[int]) -> bool:
        for i in range(len(nums)):
            for j in range(i):
                if nums[j] == nums[i]:
                    return True
        return False
