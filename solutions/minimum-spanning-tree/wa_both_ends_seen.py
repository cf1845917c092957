# Mistake: an edge is skipped if both ends were seen, though they may be in different groups.
class Solution:
    def spanningTree(self, n: int, edges: List[List[int]]) -> List[int]:
        order = sorted(range(len(edges)), key=lambda index: edges[index][2])
        seen, tree = set(), []
        for index in order:
            u, v, _ = edges[index]
            if u not in seen or v not in seen:
                seen |= {u, v}
                tree.append(index)
        return tree
