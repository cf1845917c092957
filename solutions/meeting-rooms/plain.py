# Idea: in order of start, if any two meetings clash then two neighbours do.
# Time O(n log n), space O(n) for the sort.
class Solution:
    def canAttendMeetings(self, intervals: List[List[int]]) -> bool:
        intervals.sort()
        for i in range(1, len(intervals)):
            earlier, later = intervals[i - 1], intervals[i]
            if later[0] < earlier[1]:
                return False
        return True
