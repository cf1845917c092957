# Mistake: the end is taken from the last interval absorbed, though the new one may reach further.
class Solution:
    def insert(self, intervals: List[List[int]], newInterval: List[int]) -> List[List[int]]:
        result = []
        start, end = newInterval
        i = 0
        while i < len(intervals) and intervals[i][1] < start:
            result.append(intervals[i])
            i += 1
        while i < len(intervals) and intervals[i][0] <= newInterval[1]:
            start = min(start, intervals[i][0])
            end = intervals[i][1]
            i += 1
        return result + [[start, end]] + intervals[i:]
