# Idea: a bar's rectangle ends at the nearest lower bars, which a rising stack gives at each pop.
# Time O(n), space O(n).
class Solution:
    def largestRectangleArea(self, heights: List[int]) -> int:
        rising = []
        best = 0
        # A bar of height 0 after the end pops all that remain.
        for right, current in enumerate([*heights, 0]):
            while rising and heights[rising[-1]] >= current:
                height = heights[rising.pop()]
                left = rising[-1] if rising else -1
                best = max(best, height * (right - left - 1))
            rising.append(right)
        return best
