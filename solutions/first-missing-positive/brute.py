# Idea: put the values in a set, and count up from 1 until a number is not in it.
# Time O(n), space O(n).
class Solution:
    def firstMissingPositive(self, nums: List[int]) -> int:
        present = set(nums)
        wanted = 1
        while wanted in present:
            wanted += 1
        return wanted
