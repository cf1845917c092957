# Idea: the indices that need equally many jumps form a block, whose farthest reach ends the next.
# Time O(n), space O(1).
class Solution:
    def jump(self, nums: List[int]) -> int:
        jumps = end = farthest = 0
        # No jump starts from the last index.
        for i in range(len(nums) - 1):
            farthest = max(farthest, i + nums[i])
            if i == end:
                jumps += 1
                end = farthest
        return jumps
