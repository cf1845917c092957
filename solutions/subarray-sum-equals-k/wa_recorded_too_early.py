# Mistake: a prefix sum is recorded before the look-up, so it finds itself when k is 0.
class Solution:
    def subarraySum(self, nums: List[int], k: int) -> int:
        seen, count = Counter([0]), 0
        for total in accumulate(nums):
            seen[total] += 1
            count += seen[total - k]
        return count
