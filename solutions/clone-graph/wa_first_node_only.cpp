// Mistake: only the first node is copied, and its neighbours are still the originals.
class Solution {
public:
    Node* cloneGraph(Node* node) {
        return node == nullptr ? nullptr : new Node(node->val, node->neighbors);
    }
};
