# Mistake: it reads the first meeting, though there may be none.
class Solution:
    def canAttendMeetings(self, intervals: List[List[int]]) -> bool:
        intervals.sort()
        free_at = intervals[0][1]
        for start, end in intervals[1:]:
            if start < free_at:
                return False
            free_at = end
        return True
