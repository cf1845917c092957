# Mistake: it counts a jump each time that the reach grows, even within one block.
class Solution:
    def jump(self, nums: List[int]) -> int:
        jumps = farthest = 0
        for i in range(len(nums)):
            if farthest < len(nums) - 1 and i + nums[i] > farthest:
                jumps += 1
                farthest = i + nums[i]
        return jumps
