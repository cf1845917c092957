# Mistake: the new interval is written only once a later one turns up, so it is lost if it is last.
class Solution:
    def insert(self, intervals: List[List[int]], newInterval: List[int]) -> List[List[int]]:
        start, end = newInterval
        result = []
        for i, (low, high) in enumerate(intervals):
            if low > end:
                return result + [[start, end]] + intervals[i:]
            if high < start:
                result.append([low, high])
            else:
                start, end = min(start, low), max(end, high)
        return result
