# Idea: Dijkstra's algorithm. The cheapest node in the heap is final, so go on from there.
# Time O((n + m) log(n + m)) for m buses, space O(n + m).
class Solution:
    def cheapestTrip(self, n: int, fare: int, buses: List[List[int]]) -> int:
        edges_from = [[] for _ in range(n)]  # What are the edges and their weights?
        for stop in range(1, n):
            edges_from[stop - 1].append((stop, fare))
            edges_from[stop].append((stop - 1, fare))
        for a, b, price in buses:
            edges_from[a].append((b, price))

        best = [inf] * n
        best[0] = 0  # Where does the search start?
        heap = [(0, 0)]
        while heap:
            cost, node = heappop(heap)
            if cost > best[node]:  # This pair is out of date.
                continue
            for next, weight in edges_from[node]:
                if cost + weight < best[next]:
                    best[next] = cost + weight
                    heappush(heap, (best[next], next))
        return best[n - 1]  # Which distances are wanted?
