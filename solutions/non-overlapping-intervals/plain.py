# Idea: the interval that ends first leaves the most room, so keep it and drop what overlaps it.
# Time O(n log n), space O(n) for the sort.
class Solution:
    def eraseOverlapIntervals(self, intervals: List[List[int]]) -> int:
        intervals.sort(key=lambda interval: interval[1])
        removed = 0
        last_end = -inf
        for start, end in intervals:
            if start < last_end:
                removed += 1
            else:
                last_end = end
        return removed
