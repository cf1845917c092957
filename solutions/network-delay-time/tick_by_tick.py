# Idea: run a clock, and at each tick deliver the messages that are due.
# Time O(T + m) for m edges and a last message at time T, space O(n + m) for n nodes.
class Solution:
    def networkDelayTime(self, times: List[List[int]], n: int, k: int) -> int:
        edges_from = [[] for _ in range(n + 1)]
        for u, v, delay in times:
            edges_from[u].append((v, delay))
        arrival = {}
        due = defaultdict(list, {0: [k]})
        time = 0
        while due:
            while due[time]:
                node = due[time].pop()
                if node not in arrival:
                    arrival[node] = time
                    for next, delay in edges_from[node]:
                        due[time + delay].append(next)
            del due[time]
            time += 1
        return max(arrival.values()) if len(arrival) == n else -1
