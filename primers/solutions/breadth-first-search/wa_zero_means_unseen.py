# Mistake: a distance of 0 stands for an unseen node, so the start can be found again.
class Solution:
    def fewestFlights(self, n: int, flights: List[List[int]]) -> List[int]:
        neighbours = [[] for _ in range(n)]
        for a, b in flights:
            neighbours[a].append(b)
        distance = [0] * n
        waiting = deque([0])
        while waiting:
            node = waiting.popleft()
            for next in neighbours[node]:
                if distance[next] == 0:
                    distance[next] = distance[node] + 1
                    waiting.append(next)
        return distance[:1] + [steps or -1 for steps in distance[1:]]
