# Mistake: every positive value is sent home, though one above n has no home in the array.
class Solution:
    def firstMissingPositive(self, nums: List[int]) -> int:
        n = len(nums)
        for i in range(n):
            while nums[i] > 0:
                home = nums[i] - 1
                if nums[home] == nums[i]:
                    break
                nums[i], nums[home] = nums[home], nums[i]
        return next((i + 1 for i in range(n) if nums[i] != i + 1), n + 1)
