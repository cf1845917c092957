// Idea: search depth first, with a map from each original to its copy as the visited set.
// Time O(n + m) for n nodes and m edges, space O(n) besides the copy.
class Solution {
    private final Map<Node, Node> copyOf = new HashMap<>();

    public Node cloneGraph(Node node) {
        if (node == null) {
            return null;
        }
        if (copyOf.containsKey(node)) {
            return copyOf.get(node);
        }
        // Recorded before the neighbours are copied, since each of them leads back here.
        Node clone = new Node(node.val);
        copyOf.put(node, clone);
        for (Node neighbor : node.neighbors) {
            clone.neighbors.add(cloneGraph(neighbor));
        }
        return clone;
    }
}
