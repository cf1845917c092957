# Idea: sort the indices by position; the closest two houses are then neighbours.
# Time O(n log n), space O(n).
class Solution:
    def closestHouses(self, positions: List[int]) -> List[int]:
        order = list(range(len(positions)))
        order.sort(key=lambda i: positions[i])  # Which key brings the right items together?

        best = [order[0], order[1]]
        for place in range(1, len(order)):
            previous, current = order[place - 1], order[place]
            gap = positions[current] - positions[previous]  # What do two neighbours tell you?
            if gap < positions[best[1]] - positions[best[0]]:
                best = [previous, current]
        return best
