# Idea: remember the shortest path that leaves city 0, passes a set of cities, and ends at `last`.
# Its last stop before that is one of the set. For a round trip, `last` is city 0 again.
# Time O(n^3 2^n), since each step copies a set, and space O(n^2 2^n).
class Solution:
    def shortestTour(self, distance: List[List[int]]) -> List[int]:
        @cache
        def shortest(cities: FrozenSet[int], last: int) -> Tuple[int, List[int]]:
            if not cities:
                return distance[0][last], [0]
            options = []
            for city in cities:
                length, path = shortest(cities - {city}, city)
                options.append((length + distance[city][last], city, path))
            length, city, path = min(options)
            return length, [*path, city]

        return shortest(frozenset(range(1, len(distance))), 0)[1]
