// Idea: a doubly linked list holds the keys, newest first, and a hash map finds each key's node.
// Time O(1) for each call on average, space O(capacity).
class LRUCache {
    private static class Node {
        final int key;
        final int value;
        Node prev;
        Node next;

        Node(int key, int value) {
            this.key = key;
            this.value = value;
        }
    }

    private final int capacity;
    private final Map<Integer, Node> nodeOf = new HashMap<>();
    private final Node head = new Node(0, 0);
    private final Node tail = new Node(0, 0);

    public LRUCache(int capacity) {
        this.capacity = capacity;
        head.next = tail;
        tail.prev = head;
    }

    public int get(int key) {
        if (!nodeOf.containsKey(key)) {
            return -1;
        }
        Node node = nodeOf.get(key);
        unlink(node);
        linkFirst(node);
        return node.value;
    }

    public void put(int key, int value) {
        if (nodeOf.containsKey(key)) {
            unlink(nodeOf.get(key));
        } else if (nodeOf.size() == capacity) {
            Node oldest = tail.prev;
            unlink(oldest);
            nodeOf.remove(oldest.key);
        }
        nodeOf.put(key, new Node(key, value));
        linkFirst(nodeOf.get(key));
    }

    private void unlink(Node node) {
        node.prev.next = node.next;
        node.next.prev = node.prev;
    }

    private void linkFirst(Node node) {
        node.prev = head;
        node.next = head.next;
        head.next.prev = node;
        head.next = node;
    }
}
