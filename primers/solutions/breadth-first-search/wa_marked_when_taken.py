# Mistake: a node is marked only when it leaves the queue, so a longer route overwrites it.
class Solution:
    def fewestFlights(self, n: int, flights: List[List[int]]) -> List[int]:
        neighbours = [[] for _ in range(n)]
        for a, b in flights:
            neighbours[a].append(b)
        distance = [-1] * n
        distance[0] = 0
        done = [False] * n
        waiting = deque([0])
        while waiting:
            node = waiting.popleft()
            done[node] = True
            for next in neighbours[node]:
                if not done[next]:
                    distance[next] = distance[node] + 1
                    waiting.append(next)
        return distance
