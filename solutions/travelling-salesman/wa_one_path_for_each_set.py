# Mistake: it keeps one path for each set of cities, though a longer one may end in a better city.
class Solution:
    def shortestTour(self, distance: List[List[int]]) -> List[int]:
        n = len(distance)
        everyone = (1 << n) - 1
        best = {1: (0, [0])}
        for visited in range(1, everyone, 2):
            length, path = best[visited]
            for to in range(n):
                if visited & (1 << to):
                    continue
                larger = visited | (1 << to)
                total = length + distance[path[-1]][to]
                if larger == everyone:
                    total += distance[to][0]
                if larger not in best or total < best[larger][0]:
                    best[larger] = total, path + [to]
        return best[everyone][1]
