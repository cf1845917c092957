# Mistake: each pool's right wall is searched for afresh, to the very end if the bars get lower.
class Solution:
    def trap(self, height: List[int]) -> int:
        left = water = 0
        while left < len(height) - 1:
            right = left + 1
            for i in range(left + 1, len(height)):
                if min(height[i], height[left]) > height[right]:
                    right = i
                if height[i] >= height[left]:
                    break
            level = min(height[left], height[right])
            water += sum(level - bar for bar in height[left + 1 : right])
            left = right
        return water
