# Idea: count upwards from every value, for as long as the next integer is present.
# Time O(n^2), space O(n).
class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        present = set(nums)
        longest = 0
        for start in nums:
            length = 1
            while start + length in present:
                length += 1
            longest = max(longest, length)
        return longest
