# Mistake: a window shrinks while its sum is too large, which is right only for positive values.
class Solution:
    def subarraySum(self, nums: List[int], k: int) -> int:
        start = total = count = 0
        for end, value in enumerate(nums):
            total += value
            while total > k and start <= end:
                total -= nums[start]
                start += 1
            if total == k and start <= end:
                count += 1
        return count
