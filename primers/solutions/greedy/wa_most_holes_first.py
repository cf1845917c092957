# Mistake: it lays the plank that covers most holes, which can leave lone holes on both sides.
class Solution:
    def fewestPlanks(self, holes: List[int], width: int) -> int:
        still_open, planks = set(holes), 0
        while still_open:
            covers = [still_open & set(range(start, start + width)) for start in sorted(still_open)]
            still_open -= max(covers, key=len)
            planks += 1
        return planks
