# Mistake: the right half starts at middle + 1, as in binary search, so the middle is in neither.
class Solution:
    def longestClimb(self, heights: List[int]) -> int:
        def solve(start, end):
            if end - start <= 1:
                return end - start
            middle = (start + end) // 2
            return max(solve(start, middle), solve(middle + 1, end), crossing(start, middle, end))

        def crossing(start, middle, end):
            first, last = middle - 1, middle
            if heights[first] >= heights[last]:
                return 0
            while first > start and heights[first - 1] < heights[first]:
                first -= 1
            while last + 1 < end and heights[last] < heights[last + 1]:
                last += 1
            return last - first + 1

        return solve(0, len(heights))
