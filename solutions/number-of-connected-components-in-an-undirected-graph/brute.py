# Idea: give each node a label, and for each edge rewrite one end's label everywhere.
# Time O(n e) for e edges, space O(n).
class Solution:
    def countComponents(self, n: int, edges: List[List[int]]) -> int:
        label = list(range(n))
        for a, b in edges:
            old, new = label[a], label[b]
            for node in range(n):
                if label[node] == old:
                    label[node] = new
        return len(set(label))
