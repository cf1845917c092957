# Idea: compare each interval with all the merged ones so far, and absorb those that it overlaps.
# Time O(n^2), space O(n).
class Solution:
    def merge(self, intervals: List[List[int]]) -> List[List[int]]:
        merged = []
        for start, end in intervals:
            apart = []
            for low, high in merged:
                if low <= end and start <= high:
                    start, end = min(start, low), max(end, high)
                else:
                    apart.append([low, high])
            merged = [*apart, [start, end]]
        return merged
