# Mistake: each index swaps only once, so the value that comes back is not sent home.
class Solution:
    def firstMissingPositive(self, nums: List[int]) -> int:
        n = len(nums)
        for i in range(n):
            home = nums[i] - 1
            if 0 <= home < n:
                nums[i], nums[home] = nums[home], nums[i]
        return next((i + 1 for i in range(n) if nums[i] != i + 1), n + 1)
