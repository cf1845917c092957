// Idea: the cycle's last edge is the one whose ends the earlier edges connect (union-find).
// Time O(n α(n)), which is almost linear; space O(n).
class Solution {
    public int[] findRedundantConnection(int[][] edges) {
        int[] parent = new int[edges.length + 1];
        int[] size = new int[parent.length];
        Arrays.setAll(parent, node -> node);
        Arrays.fill(size, 1);
        for (int[] edge : edges) {
            int first = rootOf(parent, edge[0]);
            int second = rootOf(parent, edge[1]);
            if (first == second) {
                return edge;
            }
            if (size[first] > size[second]) {
                int larger = first;
                first = second;
                second = larger;
            }
            parent[first] = second;
            size[second] += size[first];
        }
        return new int[0];
    }

    private static int rootOf(int[] parent, int node) {
        if (parent[node] != node) {
            parent[node] = rootOf(parent, parent[node]);
        }
        return parent[node];
    }
}
