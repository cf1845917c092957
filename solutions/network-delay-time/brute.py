# Idea: Bellman-Ford. A fastest route has at most n - 1 edges, so relax every edge n - 1 times.
# Time O(n m) for n nodes and m edges, space O(n).
class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        arrival = [inf] * (n + 1)
        arrival[k] = 0
        for _ in range(n - 1):
            for u, v, delay in times:
                arrival[v] = min(arrival[v], arrival[u] + delay)
        last = max(arrival[1:])
        return -1 if last == inf else last
