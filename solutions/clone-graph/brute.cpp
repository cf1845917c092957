// Idea: first list all the nodes, then make a bare copy for each number, then add the edges.
// Time O(n * m) for n nodes and m edges, space O(n) besides the copy.
class Solution {
public:
    Node* cloneGraph(Node* node) {
        if (node == nullptr) {
            return nullptr;
        }
        vector<Node*> originals{node};
        for (size_t i = 0; i < originals.size(); ++i) {
            for (Node* neighbor : originals[i]->neighbors) {
                if (ranges::find(originals, neighbor) == originals.end()) {
                    originals.push_back(neighbor);
                }
            }
        }
        vector<Node*> numbered(originals.size() + 1);
        for (const Node* original : originals) {
            numbered[original->val] = new Node(original->val);
        }
        for (const Node* original : originals) {
            for (const Node* neighbor : original->neighbors) {
                numbered[original->val]->neighbors.push_back(numbered[neighbor->val]);
            }
        }
        return numbered[node->val];
    }
};
