# Idea: keep the fewest jumps to each index, and try every jump from left to right.
# Time O(n m) for jumps of up to m steps, space O(n).
class Solution:
    def jump(self, nums: List[int]) -> int:
        last = len(nums) - 1
        fewest = [0] + [inf] * last
        for i in range(last):
            for landing in range(i + 1, min(i + nums[i], last) + 1):
                fewest[landing] = min(fewest[landing], fewest[i] + 1)
        return fewest[last]
