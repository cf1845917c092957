# Idea: with the values in a hash set, count upwards only from those that start a run.
# Time O(n), since each value is counted in one run; space O(n).
class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        present = set(nums)
        longest = 0
        for start in present:
            if start - 1 in present:
                continue
            length = 1
            while start + length in present:
                length += 1
            longest = max(longest, length)
        return longest
