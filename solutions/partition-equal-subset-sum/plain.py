# Idea: one group must make half of the total, so track which amounts can be made so far.
# Time O(n * half), space O(half).
class Solution:
    def canPartition(self, nums: List[int]) -> bool:
        total = sum(nums)
        if total % 2 != 0:
            return False
        half = total // 2
        reachable = [True] + [False] * half
        for value in nums:
            # Going down, the cell that is read cannot have used this value yet.
            for amount in range(half, value - 1, -1):
                if reachable[amount - value]:
                    reachable[amount] = True
        return reachable[half]
