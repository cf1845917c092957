# Idea: test every stretch.
# Time O(n^3), space O(n).
class Solution:
    def longestClimb(self, heights: List[int]) -> int:
        best = 0
        for start, end in combinations(range(len(heights) + 1), 2):
            if all(a < b for a, b in pairwise(heights[start:end])):
                best = max(best, end - start)
        return best
