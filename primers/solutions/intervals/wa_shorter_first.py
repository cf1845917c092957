# Mistake: at equal starts the shorter shift comes first, before the one that covers it.
class Solution:
    def countCovered(self, shifts: List[List[int]]) -> int:
        reach, covered = -1, 0
        for _, end in sorted(shifts):
            if end <= reach:
                covered += 1
            reach = max(reach, end)
        return covered
