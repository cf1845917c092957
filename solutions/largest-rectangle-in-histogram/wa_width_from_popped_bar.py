# Mistake: a rectangle starts at its own bar, and so never reaches to the left.
class Solution:
    def largestRectangleArea(self, heights: List[int]) -> int:
        rising = []
        best = 0
        for right, current in enumerate([*heights, 0]):
            while rising and heights[rising[-1]] > current:
                bar = rising.pop()
                best = max(best, heights[bar] * (right - bar))
            rising.append(right)
        return best
