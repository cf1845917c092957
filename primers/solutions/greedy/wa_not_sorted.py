# Mistake: the holes are not sorted, so one to the left of a plank counts as covered.
class Solution:
    def fewestPlanks(self, holes: List[int], width: int) -> int:
        planks, covered_to = 0, -1
        for hole in holes:
            if hole > covered_to:
                planks += 1
                covered_to = hole + width - 1
        return planks
