# Mistake: nums[-k:] is taken for the last k values, but it is the whole list when k is 0.
class Solution:
    def rotate(self, nums: List[int], k: int) -> None:
        k %= len(nums)
        nums[:] = nums[-k:] + nums[: len(nums) - k]
