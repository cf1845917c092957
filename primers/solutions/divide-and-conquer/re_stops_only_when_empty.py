# Mistake: only an empty range ends the recursion, but a range of one value never gets smaller.
class Solution:
    def longestClimb(self, heights: List[int]) -> int:
        def solve(start, end):
            if start == end:
                return 0
            middle = (start + end) // 2
            return max(solve(start, middle), solve(middle, end), crossing(start, middle, end))

        def crossing(start, middle, end):
            first = last = middle
            while first > start and heights[first - 1] < heights[first]:
                first -= 1
            while last + 1 < end and heights[last] < heights[last + 1]:
                last += 1
            return last - first + 1

        return solve(0, len(heights))
