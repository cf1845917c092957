# Mistake: intervals that only touch at an end are taken to overlap.
class Solution:
    def eraseOverlapIntervals(self, intervals: List[List[int]]) -> int:
        removed, last_end = 0, -inf
        for start, end in sorted(intervals, key=itemgetter(1)):
            if start <= last_end:
                removed += 1
            else:
                last_end = end
        return removed
