# Mistake: it keeps the shortest intervals first, though a short one may block two long ones.
class Solution:
    def eraseOverlapIntervals(self, intervals: List[List[int]]) -> int:
        kept = []
        for start, end in sorted(intervals, key=lambda interval: interval[1] - interval[0]):
            i = bisect_left(kept, (start, end))
            if (i == 0 or kept[i - 1][1] <= start) and (i == len(kept) or end <= kept[i][0]):
                kept.insert(i, (start, end))
        return len(intervals) - len(kept)
