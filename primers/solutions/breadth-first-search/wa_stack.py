# Mistake: the newest node is taken first, so the first route to a node need not be the shortest.
class Solution:
    def fewestFlights(self, n: int, flights: List[List[int]]) -> List[int]:
        neighbours = [[] for _ in range(n)]
        for a, b in flights:
            neighbours[a].append(b)
        distance = [-1] * n
        distance[0] = 0
        waiting = deque([0])
        while waiting:
            node = waiting.pop()
            for next in neighbours[node]:
                if distance[next] == -1:
                    distance[next] = distance[node] + 1
                    waiting.append(next)
        return distance
