# Mistake: after sorting, a repeated value is taken for the end of a run.
class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        nums.sort()
        longest = length = 0
        for i, value in enumerate(nums):
            length = length + 1 if i and value == nums[i - 1] + 1 else 1
            longest = max(longest, length)
        return longest
