# Mistake: "not reached" is one more than the longest jump, but a path can have more jumps than that.
class Solution:
    def jump(self, nums: List[int]) -> int:
        fewest = [1001] * len(nums)
        fewest[-1] = 0
        for i in reversed(range(len(nums) - 1)):
            if nums[i] > 0:
                fewest[i] = min(fewest[i], 1 + min(fewest[i + 1 : i + nums[i] + 1]))
        return fewest[0]
