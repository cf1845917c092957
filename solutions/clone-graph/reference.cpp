// Idea: search depth first, with a map from each original to its copy as the visited set.
// Time O(n + m) for n nodes and m edges, space O(n) besides the copy.
class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (node == nullptr) {
            return nullptr;
        }
        if (auto known = copy_of.find(node); known != copy_of.end()) {
            return known->second;
        }
        // Recorded before the neighbours are copied, since each of them leads back here.
        Node* clone = new Node(node->val);
        copy_of[node] = clone;
        for (Node* neighbor : node->neighbors) {
            clone->neighbors.push_back(cloneGraph(neighbor));
        }
        return clone;
    }

private:
    unordered_map<Node*, Node*> copy_of;
};
