# Idea: take the walls from tallest to shortest; each pairs best with the furthest one so far.
# Time O(n log n), space O(n).
class Solution:
    def maxArea(self, height: List[int]) -> int:
        largest, first, last = 0, len(height), -1
        for i in sorted(range(len(height)), key=height.__getitem__, reverse=True):
            first, last = min(first, i), max(last, i)
            largest = max(largest, height[i] * max(i - first, last - i))
        return largest
