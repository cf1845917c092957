// Idea: a tree has n - 1 edges, and none joins two nodes that are already connected (union-find).
// Time O(n log n), space O(n).
class Solution {
    public boolean validTree(int n, int[][] edges) {
        if (edges.length != n - 1) {
            return false;
        }
        int[] parent = IntStream.range(0, n).toArray();
        for (int[] edge : edges) {
            int first = rootOf(parent, edge[0]);
            int second = rootOf(parent, edge[1]);
            if (first == second) {
                return false;
            }
            parent[first] = second;
        }
        return true;
    }

    private int rootOf(int[] parent, int node) {
        if (parent[node] != node) {
            parent[node] = rootOf(parent, parent[node]);
        }
        return parent[node];
    }
}
