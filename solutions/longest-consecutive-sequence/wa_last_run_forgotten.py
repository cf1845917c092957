# Mistake: a run is recorded only when a gap ends it, so the highest run never is.
class Solution:
    def longestConsecutive(self, nums: List[int]) -> int:
        if not nums:
            return 0
        longest = length = 1
        for before, value in pairwise(sorted(set(nums))):
            if value == before + 1:
                length += 1
            else:
                longest, length = max(longest, length), 1
        return longest
