# Idea: Dijkstra's algorithm. The earliest arrival in the heap is final, so send on from there.
# Time O(n + m log m) for n nodes and m edges, space O(n + m).
class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        edges_from = [[] for _ in range(n + 1)]
        for u, v, delay in times:
            edges_from[u].append((v, delay))
        arrival = [inf] * (n + 1)
        arrival[k] = 0
        heap = [(0, k)]
        while heap:
            time, node = heappop(heap)
            if time > arrival[node]:
                continue
            for next, delay in edges_from[node]:
                if time + delay < arrival[next]:
                    arrival[next] = time + delay
                    heappush(heap, (arrival[next], next))
        last = max(arrival[1:])
        return -1 if last == inf else last
