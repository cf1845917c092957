# Idea: follow every trip of up to k + 1 flights. One that returns to a city is never the cheapest.
# Time exponential in k, space O(m + n + k^2) for n cities and m flights.
class Solution:
    def findCheapestPrice(
        self, n: int, flights: List[List[int]], src: int, dst: int, k: int
    ) -> int:
        flights_from = [[] for _ in range(n)]
        for start, end, price in flights:
            flights_from[start].append((end, price))

        def cheapest_after(trip):
            if trip[-1] == dst:
                return 0
            if len(trip) == k + 2:
                return inf
            onward = [(end, price) for end, price in flights_from[trip[-1]] if end not in trip]
            return min((price + cheapest_after([*trip, end]) for end, price in onward), default=inf)

        total = cheapest_after([src])
        return -1 if total == inf else total
