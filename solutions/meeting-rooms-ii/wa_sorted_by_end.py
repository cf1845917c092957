# Mistake: in order of end, a late meeting takes the room that an earlier one needs.
class Solution:
    def minMeetingRooms(self, intervals: List[List[int]]) -> int:
        free_at = []
        for start, end in sorted(intervals, key=itemgetter(1)):
            if free_at and free_at[0] <= start:
                heappop(free_at)
            heappush(free_at, end)
        return len(free_at)
