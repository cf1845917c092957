# Mistake: only the two halves are asked, so a climb across the cut is missed.
class Solution:
    def longestClimb(self, heights: List[int]) -> int:
        def solve(start, end):
            if end - start == 1:
                return 1
            middle = (start + end) // 2
            return max(solve(start, middle), solve(middle, end))

        return solve(0, len(heights))
