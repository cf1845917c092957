# Mistake: the way home is read as distance[0][city], as if both directions had the same length.
class Solution:
    def shortestTour(self, distance: List[List[int]]) -> List[int]:
        n = len(distance)
        everyone = (1 << n) - 1
        rest = [[inf] * n for _ in range(everyone + 1)]
        choice = [[0] * n for _ in range(everyone + 1)]
        for city in range(n):
            rest[everyone][city] = distance[0][city]
        for visited in range(everyone - 2, 0, -2):
            for city in range(n):
                if not visited & (1 << city):
                    continue
                for to in range(n):
                    if visited & (1 << to):
                        continue
                    total = distance[city][to] + rest[visited | (1 << to)][to]
                    if total < rest[visited][city]:
                        rest[visited][city] = total
                        choice[visited][city] = to
        tour, visited = [0], 1
        while len(tour) < n:
            tour.append(choice[visited][tour[-1]])
            visited |= 1 << tour[-1]
        return tour
