# Idea: in order of start, a shift is covered if an earlier one reaches as far as its end.
# Time O(n log n), space O(n) for the sort.
class Solution:
    def countCovered(self, shifts: List[List[int]]) -> int:
        # Which order? By start, and the longer first at a tie.
        shifts.sort(key=lambda s: (s[0], -s[1]))
        reach = -1  # What must be remembered of the earlier intervals?
        covered = 0
        for _, end in shifts:
            if end <= reach:  # What does this interval add to the answer?
                covered += 1
            reach = max(reach, end)
        return covered
