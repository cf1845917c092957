# Idea: capacity scaling. Send flow along any path whose arcs all have room for `amount`, and halve
# the amount when there is none.
# Time O(m^2 log C) for m edges of capacity up to C, space O(n + m) for n nodes.
class Solution:
    def maximumFlow(self, n: int, edges: List[List[int]], source: int, sink: int) -> List[int]:
        arcs_from = [[] for _ in range(n)]
        target, room = [], []

        def add_arc(u: int, v: int, capacity: int) -> None:
            arcs_from[u].append(len(target))
            target.append(v)
            room.append(capacity)

        def send(node: int, amount: int, seen: set[int]) -> bool:
            if node == sink:
                return True
            seen.add(node)
            for arc in arcs_from[node]:
                if room[arc] < amount or target[arc] in seen:
                    continue
                if send(target[arc], amount, seen):
                    room[arc] -= amount
                    room[arc ^ 1] += amount
                    return True
            return False

        for u, v, capacity in edges:
            add_arc(u, v, capacity)
            add_arc(v, u, 0)
        amount = 1 << max(room, default=0).bit_length()
        while amount > 0:
            if not send(source, amount, set()):
                amount //= 2
        return room[1::2]
