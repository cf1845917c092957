# Mistake: from each edge it adds the first node that fits, and never takes one back.
class Solution:
    def maximumClique(self, n: int, edges: List[List[int]]) -> List[int]:
        neighbours = [set() for _ in range(n)]
        for u, v in edges:
            neighbours[u].add(v)
            neighbours[v].add(u)
        best = [0]
        for u, v in edges:
            clique, candidates = [u, v], neighbours[u] & neighbours[v]
            while candidates:
                node = min(candidates)
                clique.append(node)
                candidates &= neighbours[node]
            best = max(best, clique, key=len)
        return best
