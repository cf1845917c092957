# Mistake: the best length starts at 1, though an empty array has no run.
class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        present = set(nums)
        longest = 1
        for start in present:
            if start - 1 in present:
                continue
            length = 1
            while start + length in present:
                length += 1
            longest = max(longest, length)
        return longest
