# Idea: in order of start, look through the rooms for a free one, or else open a new one.
# Time O(n^2), space O(n).
class Solution:
    def minMeetingRooms(self, intervals: List[List[int]]) -> int:
        intervals.sort()
        free_at = []
        for start, end in intervals:
            for moment in free_at:
                if moment <= start:
                    free_at.remove(moment)
                    break
            free_at.append(end)
        return len(free_at)
