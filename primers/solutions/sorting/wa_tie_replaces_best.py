# Mistake: an equally close pair replaces the best one, so the last such pair wins.
class Solution:
    def closestHouses(self, positions: List[int]) -> List[int]:
        order = list(range(len(positions)))
        order.sort(key=lambda i: positions[i])

        best = [order[0], order[1]]
        for place in range(1, len(order)):
            previous, current = order[place - 1], order[place]
            gap = positions[current] - positions[previous]
            if gap <= positions[best[1]] - positions[best[0]]:
                best = [previous, current]
        return best
