# Idea: from each start, extend the subarray one value at a time, and test each sum.
# Time O(n^2), space O(1).
class Solution:
    def subarraySum(self, nums: List[int], k: int) -> int:
        count = 0
        for start in range(len(nums)):
            total = 0
            for end in range(start, len(nums)):
                total += nums[end]
                if total == k:
                    count += 1
        return count
