# Mistake: the last end starts as 0, which removes every interval with a negative start.
class Solution:
    def eraseOverlapIntervals(self, intervals: List[List[int]]) -> int:
        removed, last_end = 0, 0
        for start, end in sorted(intervals, key=itemgetter(1)):
            if start < last_end:
                removed += 1
            else:
                last_end = end
        return removed
