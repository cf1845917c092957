# Mistake: a capacity is stored in the matrix with =, so a repeated edge replaces the one before.
class Solution:
    def maximumFlow(self, n: int, edges: List[List[int]], source: int, sink: int) -> List[int]:
        room = [[0] * n for _ in range(n)]
        for u, v, capacity in edges:
            room[u][v] = capacity
        total = [row[:] for row in room]
        while True:
            before, waiting = {source: source}, [source]
            for node in waiting:
                for neighbour in range(n):
                    if room[node][neighbour] > 0 and neighbour not in before:
                        before[neighbour] = node
                        waiting.append(neighbour)
            if sink not in before:
                break
            path, node = [], sink
            while node != source:
                path.append((before[node], node))
                node = before[node]
            amount = min(room[u][v] for u, v in path)
            for u, v in path:
                room[u][v] -= amount
                room[v][u] += amount
        flow = []
        for u, v, capacity in edges:
            flow.append(max(0, min(capacity, total[u][v] - room[u][v])))
            total[u][v] -= flow[-1]
        return flow
