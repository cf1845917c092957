# Mistake: it moves the side whose next wall is taller, not the side that is shorter now.
class Solution:
    def maxArea(self, height: List[int]) -> int:
        largest, left, right = 0, 0, len(height) - 1
        while left < right:
            largest = max(largest, (right - left) * min(height[left], height[right]))
            if height[left + 1] > height[right - 1]:
                left += 1
            else:
                right -= 1
        return largest
