// Idea: a doubly linked list holds the keys, newest first, and a hash map finds each key's node.
// Time O(1) for each call on average, space O(capacity).
class LRUCache {
public:
    explicit LRUCache(int capacity) : capacity(capacity) {
        head.next = &tail;
        tail.prev = &head;
    }

    int get(int key) {
        if (!node_of.contains(key)) {
            return -1;
        }
        Node& node = node_of[key];
        unlink(node);
        link_first(node);
        return node.value;
    }

    void put(int key, int value) {
        if (node_of.contains(key)) {
            unlink(node_of[key]);
        } else if (ssize(node_of) == capacity) {
            const Node oldest = *tail.prev;
            unlink(oldest);
            node_of.erase(oldest.key);
        }
        node_of[key] = {key, value};
        link_first(node_of[key]);
    }

private:
    struct Node {
        int key = 0;
        int value = 0;
        Node* prev = nullptr;
        Node* next = nullptr;
    };

    static void unlink(const Node& node) {
        node.prev->next = node.next;
        node.next->prev = node.prev;
    }

    void link_first(Node& node) {
        node.prev = &head;
        node.next = head.next;
        head.next->prev = &node;
        head.next = &node;
    }

    int capacity;
    // The map owns the nodes. It never moves them, so the links stay valid as it grows.
    unordered_map<int, Node> node_of;
    Node head;
    Node tail;
};
