# Mistake: a shift that ends together with the one around it is not counted.
class Solution:
    def countCovered(self, shifts: List[List[int]]) -> int:
        reach, covered = -1, 0
        for _, end in sorted(shifts, key=lambda s: (s[0], -s[1])):
            if end < reach:
                covered += 1
            reach = max(reach, end)
        return covered
