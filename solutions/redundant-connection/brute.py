# Idea: leave out each edge, from the last one back, until the others still connect all the nodes.
# Time O(n^2), space O(n).
class Solution:
    def findRedundantConnection(self, edges: List[List[int]]) -> List[int]:
        neighbours = defaultdict(list)
        for index, (a, b) in enumerate(edges):
            neighbours[a].append((b, index))
            neighbours[b].append((a, index))

        def is_connected_without(left_out: int) -> bool:
            reached, waiting = {1}, [1]
            while waiting:
                for node, index in neighbours[waiting.pop()]:
                    if index != left_out and node not in reached:
                        reached.add(node)
                        waiting.append(node)
            return len(reached) == len(edges)

        return next(edges[i] for i in reversed(range(len(edges))) if is_connected_without(i))
