# Idea: look for 0, 1, 2 and so on, until one is not found.
# Time O(n^2), space O(1).
class Solution:
    def missingNumber(self, nums: List[int]) -> int:
        for wanted in range(len(nums)):
            for value in nums:
                if value == wanted:
                    break
            else:
                return wanted
        return len(nums)
