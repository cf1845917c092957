# Idea: add the new interval, sort the list again, and merge neighbours.
# Time O(n log n), space O(n).
class Solution:
    def insert(self, intervals: List[List[int]], newInterval: List[int]) -> List[List[int]]:
        result = []
        for start, end in sorted([*intervals, newInterval]):
            if not result or result[-1][1] < start:
                result.append([start, end])
            result[-1][1] = max(result[-1][1], end)
        return result
