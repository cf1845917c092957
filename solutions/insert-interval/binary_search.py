# Idea: find the run that overlaps the new interval by binary search, and replace it.
# Time O(n) for the copy, space O(n).
class Solution:
    def insert(self, intervals: List[List[int]], newInterval: List[int]) -> List[List[int]]:
        start, end = newInterval
        first = bisect_left(intervals, start, key=itemgetter(1))
        after = bisect_right(intervals, end, key=itemgetter(0))
        if first < after:
            start = min(start, intervals[first][0])
            end = max(end, intervals[after - 1][1])
        return [*intervals[:first], [start, end], *intervals[after:]]
