# Idea: go through all the doors n times, and add each room that a reached room leads to.
# Time O(n m) for m doors, space O(n).
class Solution:
    def reachable(self, n: int, doors: List[List[int]]) -> List[int]:
        reached = {0}
        for _ in range(n):
            reached |= {b for a, b in doors if a in reached}
        return sorted(reached)
