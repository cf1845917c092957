# Mistake: a city is entered only at its lowest price, though a dearer way may leave more flights.
class Solution:
    def findCheapestPrice(
        self, n: int, flights: List[List[int]], src: int, dst: int, k: int
    ) -> int:
        flights_from = [[] for _ in range(n)]
        for start, end, price in flights:
            flights_from[start].append((end, price))
        seen = set()
        heap = [(0, 0, src)]
        while heap:
            total, taken, city = heappop(heap)
            if city == dst:
                return total
            if taken <= k and city not in seen:
                seen.add(city)
                for end, price in flights_from[city]:
                    heappush(heap, (total + price, taken + 1, end))
        return -1
