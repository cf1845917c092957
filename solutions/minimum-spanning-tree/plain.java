// Idea: Kruskal's algorithm. Go through the edges from the lightest, and take each one that joins
// two groups of nodes. A union-find structure holds the groups.
// Time O(m log m) for n nodes and m edges, space O(n + m).
class Solution {
    private int[] parent;

    public List<Integer> spanningTree(int n, int[][] edges) {
        Integer[] order = new Integer[edges.length];
        Arrays.setAll(order, index -> index);
        Arrays.sort(order, Comparator.comparingInt(index -> edges[index][2]));
        parent = new int[n];
        Arrays.setAll(parent, node -> node);
        List<Integer> tree = new ArrayList<>();
        for (int index : order) {
            int first = find(edges[index][0]);
            int second = find(edges[index][1]);
            if (first != second) {
                parent[first] = second;
                tree.add(index);
            }
        }
        return tree;
    }

    // Returns the root of the node's group, and halves the path to it on the way.
    private int find(int node) {
        while (parent[node] != node) {
            parent[node] = parent[parent[node]];
            node = parent[node];
        }
        return node;
    }
}
