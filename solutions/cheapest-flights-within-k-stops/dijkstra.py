# Idea: Dijkstra's algorithm, which enters a city again if it comes with fewer flights.
# Time O(n + p log p) and space O(n + p), where m flights make p <= (k + 1) m pushes.
class Solution:
    def findCheapestPrice(
        self, n: int, flights: List[List[int]], src: int, dst: int, k: int
    ) -> int:
        flights_from = [[] for _ in range(n)]
        for start, end, price in flights:
            flights_from[start].append((end, price))
        fewest = [inf] * n
        heap = [(0, 0, src)]
        while heap:
            total, taken, city = heappop(heap)
            if city == dst:
                return total
            if taken <= k and taken < fewest[city]:
                fewest[city] = taken
                for end, price in flights_from[city]:
                    heappush(heap, (total + price, taken + 1, end))
        return -1
