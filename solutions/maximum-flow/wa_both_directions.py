# Mistake: a backward arc starts with the edge's capacity, as if the network were undirected.
class Solution:
    def maximumFlow(self, n: int, edges: List[List[int]], source: int, sink: int) -> List[int]:
        arcs_from = [[] for _ in range(n)]
        target, room = [], []

        def add_arc(u: int, v: int, capacity: int) -> None:
            arcs_from[u].append(len(target))
            target.append(v)
            room.append(capacity)

        def shortest_path() -> List[int]:
            entered_by = [-1] * n
            waiting = deque([source])
            while waiting:
                node = waiting.popleft()
                for arc in arcs_from[node]:
                    neighbour = target[arc]
                    if room[arc] > 0 and neighbour != source and entered_by[neighbour] == -1:
                        entered_by[neighbour] = arc
                        waiting.append(neighbour)
            path, node = [], sink
            while entered_by[node] != -1:
                path.append(entered_by[node])
                node = target[entered_by[node] ^ 1]
            return path

        for u, v, capacity in edges:
            add_arc(u, v, capacity)
            add_arc(v, u, capacity)
        while path := shortest_path():
            amount = min(room[arc] for arc in path)
            for arc in path:
                room[arc] -= amount
                room[arc ^ 1] += amount
        return [capacity - room[2 * i] for i, (_, _, capacity) in enumerate(edges)]
