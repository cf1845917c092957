# Mistake: it measures every order of the cities, and 12 cities have nearly 40 million.
class Solution:
    def shortestTour(self, distance: List[List[int]]) -> List[int]:
        def length(order):
            return sum(distance[a][b] for a, b in pairwise((0, *order, 0)))

        return [0, *min(permutations(range(1, len(distance))), key=length)]
