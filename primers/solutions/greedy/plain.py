# Idea: start a plank at the leftmost open hole, so that it reaches as far right as it can.
# Time O(n log n), space O(1) besides the sort.
class Solution:
    def fewestPlanks(self, holes: List[int], width: int) -> int:
        holes.sort()  # Order: which item is decided first?
        planks = 0
        covered_to = -1  # State: what do the earlier choices leave behind?
        for hole in holes:
            if hole > covered_to:  # Test: does this item call for a choice?
                planks += 1  # Choose, and never undo it.
                covered_to = hole + width - 1
        return planks
