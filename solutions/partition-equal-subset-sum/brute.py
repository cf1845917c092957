# Idea: put each value into either group, and keep every gap between the two sums that can arise.
# Time O(n * total), space O(total).
class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        gaps = {0}
        for value in nums:
            gaps = {gap + value for gap in gaps} | {abs(gap - value) for gap in gaps}
        return 0 in gaps
