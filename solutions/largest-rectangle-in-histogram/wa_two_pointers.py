# Mistake: the range always drops its lower end, which may belong to the best rectangle.
class Solution:
    def largestRectangleArea(self, heights: List[int]) -> int:
        first, last = 0, len(heights) - 1
        best = 0
        while first <= last:
            best = max(best, min(heights[first : last + 1]) * (last - first + 1))
            if heights[first] < heights[last]:
                first += 1
            else:
                last -= 1
        return best
