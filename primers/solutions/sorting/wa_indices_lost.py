# Mistake: the values themselves are sorted, so the indices are no longer those of the input.
class Solution:
    def closestHouses(self, positions: List[int]) -> List[int]:
        order = list(range(len(positions)))
        positions.sort()

        best = [order[0], order[1]]
        for place in range(1, len(order)):
            previous, current = order[place - 1], order[place]
            gap = positions[current] - positions[previous]
            if gap < positions[best[1]] - positions[best[0]]:
                best = [previous, current]
        return best
