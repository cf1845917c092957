# Idea: compare each shift with every other one.
# Time O(n^2), space O(n).
class Solution:
    def countCovered(self, shifts: List[List[int]]) -> int:
        covered = set()
        for (start, end), (low, high) in permutations(shifts, 2):
            if low <= start and end <= high:
                covered.add((start, end))
        return len(covered)
