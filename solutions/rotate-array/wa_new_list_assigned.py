# Mistake: the result is given to the local name, so the caller's list never changes.
class Solution:
    def rotate(self, nums: List[int], k: int) -> None:
        cut = len(nums) - k % len(nums)
        nums = nums[cut:] + nums[:cut]
