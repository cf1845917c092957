# Mistake: intervals that share only an end are not merged.
class Solution:
    def insert(self, intervals: List[List[int]], newInterval: List[int]) -> List[List[int]]:
        start, end = newInterval
        before, after = [], []
        for low, high in intervals:
            if high <= start:
                before.append([low, high])
            elif low >= end:
                after.append([low, high])
            else:
                start, end = min(start, low), max(end, high)
        return before + [[start, end]] + after
