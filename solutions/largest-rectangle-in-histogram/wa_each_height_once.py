# Mistake: to save time, only the first bar of each height is widened.
class Solution:
    def largestRectangleArea(self, heights: List[int]) -> int:
        best = 0
        for height in set(heights):
            left = right = heights.index(height)
            while left >= 0 and heights[left] >= height:
                left -= 1
            while right < len(heights) and heights[right] >= height:
                right += 1
            best = max(best, height * (right - left - 1))
        return best
