# Mistake: it drops the taller wall, which is the one that might still do better.
class Solution:
    def maxArea(self, height: List[int]) -> int:
        largest = 0
        left, right = 0, len(height) - 1
        while left < right:
            largest = max(largest, (right - left) * min(height[left], height[right]))
            if height[left] > height[right]:
                left += 1
            else:
                right -= 1
        return largest
