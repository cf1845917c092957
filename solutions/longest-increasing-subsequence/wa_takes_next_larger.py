# Mistake: from each start it takes every value that is larger, which can block several lower ones.
class Solution:
    def lengthOfLIS(self, nums: List[int]) -> int:
        best = 0
        for start, last in enumerate(nums):
            length = 1
            for value in nums[start + 1 :]:
                if value > last:
                    length, last = length + 1, value
            best = max(best, length)
        return best
