# Mistake: a meeting that starts just as another ends is taken for a clash.
class Solution:
    def canAttendMeetings(self, intervals: List[List[int]]) -> bool:
        return all(first[1] < second[0] for first, second in pairwise(sorted(intervals)))
