# Idea: the shorter of the two outer walls can do no better with a nearer partner, so drop it.
# Time O(n), space O(1).
class Solution:
    def maxArea(self, height: List[int]) -> int:
        largest = 0
        left, right = 0, len(height) - 1
        while left < right:
            largest = max(largest, (right - left) * min(height[left], height[right]))
            if height[left] < height[right]:
                left += 1
            else:
                right -= 1
        return largest
