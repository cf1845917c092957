# Idea: for each bar, scan both sides for their tallest bars. The lower of them is the level.
# Time O(n^2), space O(n).
class Solution:
    def trap(self, height: List[int]) -> int:
        water = 0
        for i in range(len(height)):
            level = min(max(height[: i + 1]), max(height[i:]))
            water += level - height[i]
        return water
