# Idea: lay one more plank in every possible place, until some set of open holes is empty.
# Time O(2^n n^2 p) for p places, space O(2^n n).
class Solution:
    def fewestPlanks(self, holes: List[int], width: int) -> int:
        starts = range(min(holes) - width + 1, max(holes) + 1)
        covers = [frozenset(range(start, start + width)) for start in starts]
        level, planks = {frozenset(holes)}, 0
        while frozenset() not in level:
            level = {still_open - cover for still_open in level for cover in covers}
            planks += 1
        return planks
