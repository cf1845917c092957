# Idea: try every set of n - 1 edges, and keep the lightest of those that connect all the nodes.
# Time O(n^2 2^m) for n nodes and m edges, space O(n + m).
class Solution:
    def spanningTree(self, n: int, edges: List[List[int]]) -> List[int]:
        def connects(chosen: tuple[int, ...]) -> bool:
            reached, before = {0}, 0
            while before < len(reached):
                before = len(reached)
                for u, v, _ in (edges[index] for index in chosen):
                    if u in reached or v in reached:
                        reached |= {u, v}
            return len(reached) == n

        best, least = [], inf
        for chosen in combinations(range(len(edges)), n - 1):
            weight = sum(edges[index][2] for index in chosen)
            if weight < least and connects(chosen):
                best, least = list(chosen), weight
        return best
