# Mistake: a node's time is fixed when it is pushed, though a faster route may still be found.
class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        edges_from = defaultdict(list)
        for u, v, delay in times:
            edges_from[u].append((v, delay))
        arrival, heap = {k: 0}, [(0, k)]
        while heap:
            time, node = heappop(heap)
            for next, delay in edges_from[node]:
                if next not in arrival:
                    arrival[next] = time + delay
                    heappush(heap, (arrival[next], next))
        return max(arrival.values()) if len(arrival) == n else -1
