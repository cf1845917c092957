# Mistake: a set forgets how often a prefix sum has occurred.
class Solution:
    def subarraySum(self, nums: List[int], k: int) -> int:
        seen, count = {0}, 0
        for total in accumulate(nums):
            if total - k in seen:
                count += 1
            seen.add(total)
        return count
