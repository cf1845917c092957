# Mistake: a room that gets free just as a meeting starts is not reused.
class Solution:
    def minMeetingRooms(self, intervals: List[List[int]]) -> int:
        free_at = []
        for start, end in sorted(intervals):
            if free_at and free_at[0] < start:
                heappop(free_at)
            heappush(free_at, end)
        return len(free_at)
