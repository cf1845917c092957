# Idea: in order of end, most[k] is how many of the first k intervals can stay. The next one is
# either dropped, or follows those that end by its start.
# Time O(n log n), space O(n).
class Solution:
    def eraseOverlapIntervals(self, intervals: List[List[int]]) -> int:
        intervals.sort(key=itemgetter(1))
        ends = [end for _, end in intervals]
        most = [0]
        for start, _ in intervals:
            most.append(max(most[-1], most[bisect_right(ends, start)] + 1))
        return len(intervals) - most[-1]
