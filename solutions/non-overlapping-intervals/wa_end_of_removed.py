# Mistake: the last end moves on even for a removed interval, which then still blocks others.
class Solution:
    def eraseOverlapIntervals(self, intervals: List[List[int]]) -> int:
        removed, last_end = 0, -inf
        for start, end in sorted(intervals, key=itemgetter(1)):
            if start < last_end:
                removed += 1
            last_end = end
        return removed
