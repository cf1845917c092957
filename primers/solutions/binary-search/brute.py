# Idea: fill one row after another until no can is left.
# Time O(sqrt(cans)), space O(1).
class Solution:
    def fewestRows(self, cans: int) -> int:
        rows = 0
        while cans > 0:
            rows += 1
            cans -= rows
        return rows
