# Idea: in order of start, reuse the room that gets free first, or else open a new one.
# Time O(n log n), space O(n).
class Solution:
    def minMeetingRooms(self, intervals: List[List[int]]) -> int:
        intervals.sort()
        free_at = []
        for start, end in intervals:
            if free_at and free_at[0] <= start:
                heappop(free_at)
            heappush(free_at, end)
        return len(free_at)
