# Mistake: breadth-first search keeps the route with the fewest edges, which may not be the fastest.
class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        edges_from = defaultdict(list)
        for u, v, delay in times:
            edges_from[u].append((v, delay))
        arrival, queue = {k: 0}, deque([k])
        while queue:
            node = queue.popleft()
            for next, delay in edges_from[node]:
                if next not in arrival:
                    arrival[next] = arrival[node] + delay
                    queue.append(next)
        return max(arrival.values()) if len(arrival) == n else -1
