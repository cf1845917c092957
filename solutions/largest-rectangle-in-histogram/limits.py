# Idea: find the nearest lower bar on each side, jumping over the whole reach of any other bar.
# Time O(n), space O(n).
class Solution:
    def largestRectangleArea(self, heights: List[int]) -> int:
        n = len(heights)
        left = list(range(-1, n - 1))
        right = list(range(1, n + 1))
        for bar in range(n):
            while left[bar] >= 0 and heights[left[bar]] >= heights[bar]:
                left[bar] = left[left[bar]]
        for bar in reversed(range(n)):
            while right[bar] < n and heights[right[bar]] >= heights[bar]:
                right[bar] = right[right[bar]]
        return max(heights[bar] * (right[bar] - left[bar] - 1) for bar in range(n))
