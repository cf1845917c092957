# Idea: go backwards, and keep the leftmost index that is known to reach the end.
# Time O(n), space O(1).
class Solution:
    def canJump(self, nums: List[int]) -> bool:
        goal = len(nums) - 1
        for i in reversed(range(goal)):
            if i + nums[i] >= goal:
                goal = i
        return goal == 0
