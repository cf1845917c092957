# Idea: the longest climb is in the left half, in the right half, or across the cut.
# Time O(n log n), space O(log n).
class Solution:
    def longestClimb(self, heights: List[int]) -> int:
        def solve(start: int, end: int) -> int:
            if end - start == 1:  # What is small enough to answer at once?
                return 1
            middle = (start + end) // 2  # Divide.
            left = solve(start, middle)  # Conquer.
            right = solve(middle, end)
            across = crossing(start, middle, end)  # Combine.
            return max(left, right, across)

        # What can neither half see? This part changes most from problem to problem.
        def crossing(start: int, middle: int, end: int) -> int:
            first, last = middle - 1, middle
            if heights[first] >= heights[last]:
                return 0
            while first > start and heights[first - 1] < heights[first]:
                first -= 1
            while last + 1 < end and heights[last] < heights[last + 1]:
                last += 1
            return last - first + 1

        return solve(0, len(heights))
