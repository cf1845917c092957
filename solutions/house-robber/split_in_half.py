# Idea: try the middle house both ways. Either choice leaves two rows that do not touch.
# Time O(n^2), space O(n).
class Solution:
    def rob(self, nums: List[int]) -> int:
        if len(nums) <= 2:
            return max(nums, default=0)
        middle = len(nums) // 2
        passed = self.rob(nums[:middle]) + self.rob(nums[middle + 1 :])
        robbed = self.rob(nums[: middle - 1]) + nums[middle] + self.rob(nums[middle + 2 :])
        return max(passed, robbed)
