# Mistake: only the end is widened, though an absorbed interval may start before the new one.
class Solution:
    def insert(self, intervals: List[List[int]], newInterval: List[int]) -> List[List[int]]:
        result = []
        start, end = newInterval
        i = 0
        while i < len(intervals) and intervals[i][1] < start:
            result.append(intervals[i])
            i += 1
        while i < len(intervals) and intervals[i][0] <= end:
            end = max(end, intervals[i][1])
            i += 1
        return result + [[start, end]] + intervals[i:]
