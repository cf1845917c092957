# Mistake: of two overlapping intervals it keeps the one that starts first, however late it ends.
class Solution:
    def eraseOverlapIntervals(self, intervals: List[List[int]]) -> int:
        removed, last_end = 0, -inf
        for start, end in sorted(intervals):
            if start < last_end:
                removed += 1
            else:
                last_end = end
        return removed
