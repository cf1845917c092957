# Mistake: each edge is added in both directions, though a message can only go one way.
class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        edges_from = defaultdict(list)
        for u, v, delay in times:
            edges_from[u].append((v, delay))
            edges_from[v].append((u, delay))
        arrival, heap = {k: 0}, [(0, k)]
        while heap:
            time, node = heappop(heap)
            if time > arrival[node]:
                continue
            for next, delay in edges_from[node]:
                if time + delay < arrival.get(next, inf):
                    arrival[next] = time + delay
                    heappush(heap, (arrival[next], next))
        return max(arrival.values()) if len(arrival) == n else -1
