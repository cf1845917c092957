# Idea: Dijkstra's algorithm. The earliest arrival in the heap is final, so send on from there.
# Time O(n + m log m) for n nodes and m edges, space O(n + m).
class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        edges_from = defaultdict(list)
        for u, v, delay in times:
            edges_from[u].append((v, delay))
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
