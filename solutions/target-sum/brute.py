# Idea: list the sum of every choice of signs, and count those that equal the target.
# Time O(2^n), space O(2^n).
class Solution:
    def findTargetSumWays(self, nums: List[int], target: int) -> int:
        sums = [0]
        for value in nums:
            sums = [each + value for each in sums] + [each - value for each in sums]
        return sums.count(target)
