# Idea: among the different values in rising order, a run is a stretch of steps of one.
# Time O(n log n), space O(n).
class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        longest = length = 0
        expected = None
        for value in sorted(set(nums)):
            length = length + 1 if value == expected else 1
            longest = max(longest, length)
            expected = value + 1
        return longest
