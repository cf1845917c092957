# Mistake: it frees every finished room and returns the final count, instead of the peak.
class Solution:
    def minMeetingRooms(self, intervals: List[List[int]]) -> int:
        free_at = []
        for start, end in sorted(intervals):
            while free_at and free_at[0] <= start:
                heappop(free_at)
            heappush(free_at, end)
        return len(free_at)
