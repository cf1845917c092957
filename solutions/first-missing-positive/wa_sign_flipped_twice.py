# Mistake: a mark is made by flipping the sign, so a second copy of the value removes it.
class Solution:
    def firstMissingPositive(self, nums: List[int]) -> int:
        n = len(nums)
        nums[:] = [value if value > 0 else n + 1 for value in nums]
        for value in nums:
            if abs(value) <= n:
                nums[abs(value) - 1] *= -1
        return next((i + 1 for i in range(n) if nums[i] > 0), n + 1)
