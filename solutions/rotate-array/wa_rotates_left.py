# Mistake: the blocks are reversed before the whole array, which rotates to the left.
class Solution:
    def rotate(self, nums: List[int], k: int) -> None:
        k %= len(nums)
        nums[:k] = reversed(nums[:k])
        nums[k:] = reversed(nums[k:])
        nums.reverse()
