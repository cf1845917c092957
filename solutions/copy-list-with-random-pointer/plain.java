// Idea: copy every node first, and then use a map from original to copy to set both pointers.
// Time O(n), space O(n).
class Solution {
    public Node copyRandomList(Node head) {
        Map<Node, Node> copyOf = new HashMap<>(); // Its get(null) gives null.
        for (Node node = head; node != null; node = node.next) {
            copyOf.put(node, new Node(node.val));
        }
        for (Node node = head; node != null; node = node.next) {
            copyOf.get(node).next = copyOf.get(node.next);
            copyOf.get(node).random = copyOf.get(node.random);
        }
        return copyOf.get(head);
    }
}
