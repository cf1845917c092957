# Idea: bit a of one integer says whether the amount a is reachable, so a shift adds a value to all.
# Time O(n * total / w) for words of w bits, space O(total / w).
class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        reachable = 1
        for value in nums:
            reachable |= reachable << value
        half, remainder = divmod(sum(nums), 2)
        return remainder == 0 and (reachable >> half) & 1 == 1
