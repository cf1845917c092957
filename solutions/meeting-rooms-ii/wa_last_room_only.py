# Mistake: only the room of the previous meeting is tried, though another may be free.
class Solution:
    def minMeetingRooms(self, intervals: List[List[int]]) -> int:
        rooms, last_end = 1, 0
        for start, end in sorted(intervals):
            if start < last_end:
                rooms += 1
            last_end = end
        return rooms
