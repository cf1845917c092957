# Idea: a subarray's sum is the difference of two prefix sums, so count the earlier ones that fit.
# Time O(n), space O(n).
class Solution:
    def subarraySum(self, nums: List[int], k: int) -> int:
        # The empty prefix lets a subarray start at index 0.
        seen = {0: 1}
        total = 0
        count = 0
        for value in nums:
            total += value
            count += seen.get(total - k, 0)
            seen[total] = seen.get(total, 0) + 1
        return count
