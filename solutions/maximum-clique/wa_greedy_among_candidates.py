# Mistake: from each start it always adds the candidate that keeps the most other candidates.
class Solution:
    def maximumClique(self, n: int, edges: List[List[int]]) -> List[int]:
        neighbours = [set() for _ in range(n)]
        for u, v in edges:
            neighbours[u].add(v)
            neighbours[v].add(u)
        best = []
        for start in range(n):
            clique, candidates = [start], set(neighbours[start])
            while candidates:
                node = max(sorted(candidates), key=lambda each: len(neighbours[each] & candidates))
                clique.append(node)
                candidates &= neighbours[node]
            best = max(best, clique, key=len)
        return best
