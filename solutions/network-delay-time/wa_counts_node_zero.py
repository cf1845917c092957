# Mistake: the largest time is sought from index 0, where there is no node.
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
        last = max(arrival)
        return -1 if last == inf else last
