# Idea: note how the number of meetings changes at each time, and take the largest running total.
# Time O(n log n), space O(n).
class Solution:
    def minMeetingRooms(self, intervals: List[List[int]]) -> int:
        change = Counter()
        for start, end in intervals:
            change[start] += 1
            change[end] -= 1
        return max(accumulate(change[moment] for moment in sorted(change)))
