# Mistake: sorted returns a new list, which is thrown away.
class Solution:
    def closestHouses(self, positions: List[int]) -> List[int]:
        order = list(range(len(positions)))
        sorted(order, key=lambda i: positions[i])

        best = [order[0], order[1]]
        for place in range(1, len(order)):
            previous, current = order[place - 1], order[place]
            gap = positions[current] - positions[previous]
            if gap < positions[best[1]] - positions[best[0]]:
                best = [previous, current]
        return best
