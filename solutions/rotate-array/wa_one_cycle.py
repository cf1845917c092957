# Mistake: only the cycle through index 0 is followed, and n and k may share a factor.
class Solution:
    def rotate(self, nums: List[int], k: int) -> None:
        at, carried = 0, nums[0]
        while True:
            at = (at + k) % len(nums)
            nums[at], carried = carried, nums[at]
            if at == 0:
                return
