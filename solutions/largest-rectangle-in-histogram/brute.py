# Idea: try every range of bars, at the height of its lowest bar.
# Time O(n^2), space O(1).
class Solution:
    def largestRectangleArea(self, heights: List[int]) -> int:
        best = 0
        for first in range(len(heights)):
            lowest = heights[first]
            for last in range(first, len(heights)):
                lowest = min(lowest, heights[last])
                best = max(best, lowest * (last - first + 1))
        return best
