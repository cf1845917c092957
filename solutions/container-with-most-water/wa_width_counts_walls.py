# Mistake: the width is taken as the number of walls, which is one more than their distance.
class Solution:
    def maxArea(self, height: List[int]) -> int:
        largest = 0
        left, right = 0, len(height) - 1
        while left < right:
            largest = max(largest, (right - left + 1) * min(height[left], height[right]))
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return largest
