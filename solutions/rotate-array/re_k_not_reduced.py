# Mistake: k is not reduced modulo n, so the first block can reach past the end.
class Solution:
    def rotate(self, nums: List[int], k: int) -> None:
        for left, right in (0, len(nums) - 1), (0, k - 1), (k, len(nums) - 1):
            while left < right:
                nums[left], nums[right] = nums[right], nums[left]
                left += 1
                right -= 1
