# Idea: Kruskal's algorithm. Go through the edges from the lightest, and take each one that joins
# two groups of nodes. A union-find structure holds the groups.
# Time O(m log m) for n nodes and m edges, space O(n + m).
class Solution:
    def spanningTree(self, n: int, edges: List[List[int]]) -> List[int]:
        order = sorted(range(len(edges)), key=lambda index: edges[index][2])
        parent = list(range(n))

        # Returns the root of the node's group, and halves the path to it on the way.
        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        tree = []
        for index in order:
            u, v, _ = edges[index]
            first, second = find(u), find(v)
            if first != second:
                parent[first] = second
                tree.append(index)
        return tree
