# Mistake: it lands on the largest value in reach, and not on the index that leads farthest.
class Solution:
    def jump(self, nums: List[int]) -> int:
        jumps = at = 0
        while at < len(nums) - 1 and nums[at] > 0:
            jumps += 1
            if at + nums[at] >= len(nums) - 1:
                break
            at = max(range(at + nums[at], at, -1), key=lambda i: nums[i])
        return jumps
