# Mistake: any path is taken, by depth-first search, so millions of paths may each add only 1.
class Solution:
    def maximumFlow(self, n: int, edges: List[List[int]], source: int, sink: int) -> List[int]:
        arcs_from = [[] for _ in range(n)]
        target, room = [], []

        def add_arc(u: int, v: int, capacity: int) -> None:
            arcs_from[u].append(len(target))
            target.append(v)
            room.append(capacity)

        def send(node, amount, seen):
            if node == sink:
                return amount
            seen.add(node)
            for arc in arcs_from[node]:
                if room[arc] > 0 and target[arc] not in seen:
                    sent = send(target[arc], min(amount, room[arc]), seen)
                    if sent > 0:
                        room[arc] -= sent
                        room[arc ^ 1] += sent
                        return sent
            return 0

        for u, v, capacity in edges:
            add_arc(u, v, capacity)
            add_arc(v, u, 0)
        while send(source, inf, set()) > 0:
            pass
        return room[1::2]
