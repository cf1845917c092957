// Idea: start with n components; an edge between two different ones makes them one (union-find).
// Time O(n + e log n) for e edges, space O(n).
class Solution {
    public int countComponents(int n, int[][] edges) {
        int[] parent = IntStream.range(0, n).toArray();
        int components = n;
        for (int[] edge : edges) {
            int first = rootOf(parent, edge[0]);
            int second = rootOf(parent, edge[1]);
            if (first != second) {
                parent[first] = second;
                components--;
            }
        }
        return components;
    }

    private int rootOf(int[] parent, int node) {
        if (parent[node] != node) {
            parent[node] = rootOf(parent, parent[node]);
        }
        return parent[node];
    }
}
