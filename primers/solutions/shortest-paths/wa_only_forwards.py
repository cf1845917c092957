# Mistake: the tram is taken only towards the goal, though a step back may lead to a cheap bus.
class Solution:
    def cheapestTrip(self, n: int, fare: int, buses: List[List[int]]) -> int:
        edges_from = [[] for _ in range(n)]
        for stop in range(1, n):
            edges_from[stop - 1].append((stop, fare))
        for a, b, price in buses:
            edges_from[a].append((b, price))

        best = [inf] * n
        best[0] = 0
        heap = [(0, 0)]
        while heap:
            cost, node = heappop(heap)
            if cost > best[node]:
                continue
            for next, weight in edges_from[node]:
                if cost + weight < best[next]:
                    best[next] = cost + weight
                    heappush(heap, (best[next], next))
        return best[n - 1]
