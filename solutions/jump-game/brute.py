# Idea: from each index that has been reached, mark every index on which a jump can land.
# Time O(n^2), space O(n).
class Solution:
    def canJump(self, nums: List[int]) -> bool:
        last = len(nums) - 1
        reached = [True] + [False] * last
        for i in range(last):
            if reached[i]:
                for landing in range(i + 1, min(i + nums[i], last) + 1):
                    reached[landing] = True
        return reached[last]
