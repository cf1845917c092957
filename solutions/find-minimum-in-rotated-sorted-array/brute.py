# Idea: look at every value.
# Time O(n), space O(1).
class Solution:
    def findMin(self, nums: List[int]) -> int:
        return min(nums)
