# Mistake: the map starts empty, so no subarray can start at index 0.
class Solution:
    def subarraySum(self, nums: List[int], k: int) -> int:
        seen, count = Counter(), 0
        for total in accumulate(nums):
            count += seen[total - k]
            seen[total] += 1
        return count
