# Mistake: the look-up is for k - total, as in Two Sum, and not for total - k.
class Solution:
    def subarraySum(self, nums: List[int], k: int) -> int:
        seen, count = Counter([0]), 0
        for total in accumulate(nums):
            count += seen[k - total]
            seen[total] += 1
        return count
