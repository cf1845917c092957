# Idea: sweep through time, counting the meetings under way. At a tie, an end goes first.
# Time O(n log n), space O(n).
class Solution:
    def canAttendMeetings(self, intervals: List[List[int]]) -> bool:
        events = [(start, 1) for start, _ in intervals] + [(end, -1) for _, end in intervals]
        return all(count <= 1 for count in accumulate(change for _, change in sorted(events)))
