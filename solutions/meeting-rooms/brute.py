# Idea: two meetings clash if the later start comes before the earlier end. Try every pair.
# Time O(n^2), space O(1).
class Solution:
    def canAttendMeetings(self, intervals: List[List[int]]) -> bool:
        for i in range(len(intervals)):
            for j in range(i):
                if max(intervals[i][0], intervals[j][0]) < min(intervals[i][1], intervals[j][1]):
                    return False
        return True
