# Mistake: the bars that are still on the stack at the end are never measured.
class Solution:
    def largestRectangleArea(self, heights: List[int]) -> int:
        rising = []
        best = 0
        for right, current in enumerate(heights):
            while rising and heights[rising[-1]] >= current:
                height = heights[rising.pop()]
                left = rising[-1] if rising else -1
                best = max(best, height * (right - left - 1))
            rising.append(right)
        return best
