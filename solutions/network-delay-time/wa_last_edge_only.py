# Mistake: the heap gets the delay of the last edge alone, and not the time of the whole route.
class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        edges_from = defaultdict(list)
        for u, v, delay in times:
            edges_from[u].append((v, delay))
        arrival, heap = {}, [(0, k)]
        while heap:
            time, node = heappop(heap)
            if node in arrival:
                continue
            arrival[node] = time
            for next, delay in edges_from[node]:
                heappush(heap, (delay, next))
        return max(arrival.values()) if len(arrival) == n else -1
