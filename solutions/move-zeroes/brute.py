# Idea: copy out the values that are not 0, and write them back with zeros after them.
# Time O(n), space O(n).
class Solution:
    def moveZeroes(self, nums: List[int]) -> None:
        kept = [value for value in nums if value != 0]
        nums[:] = kept + [0] * (len(nums) - len(kept))
