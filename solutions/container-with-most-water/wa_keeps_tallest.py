# Mistake: it assumes that the tallest wall is part of the best container.
class Solution:
    def maxArea(self, height: List[int]) -> int:
        tallest = height.index(max(height))
        return max(abs(i - tallest) * each for i, each in enumerate(height))
