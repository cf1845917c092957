# Mistake: a plank is taken to cover the tile just after its end too.
class Solution:
    def fewestPlanks(self, holes: List[int], width: int) -> int:
        planks, covered_to = 0, -1
        for hole in sorted(holes):
            if hole > covered_to:
                planks += 1
                covered_to = hole + width
        return planks
