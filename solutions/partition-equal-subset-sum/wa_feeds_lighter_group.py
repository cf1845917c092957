# Mistake: each value, from the largest down, goes to the group that is lighter so far.
class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        first = second = 0
        for value in sorted(nums, reverse=True):
            if first <= second:
                first += value
            else:
                second += value
        return first == second
