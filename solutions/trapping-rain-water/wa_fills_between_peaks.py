# Mistake: every peak is taken for a wall, though a low one may lie under water.
class Solution:
    def trap(self, height: List[int]) -> int:
        peaks = [i for i, bar in enumerate(height) if bar == max(height[max(0, i - 1) : i + 2])]
        water = 0
        for left, right in pairwise(peaks):
            level = min(height[left], height[right])
            water += sum(max(0, level - bar) for bar in height[left:right])
        return water
