# Mistake: in order of end, an interval may overlap several merged ones, but only the last is tried.
class Solution:
    def merge(self, intervals: List[List[int]]) -> List[List[int]]:
        merged = []
        for start, end in sorted(intervals, key=itemgetter(1)):
            if merged and start <= merged[-1][1]:
                merged[-1] = [min(merged[-1][0], start), end]
            else:
                merged.append([start, end])
        return merged
