// Idea: copy every node first, and then use a map from original to copy to set both pointers.
// Time O(n), space O(n).
class Solution {
public:
    Node* copyRandomList(Node* head) {
        unordered_map<Node*, Node*> copy_of{{nullptr, nullptr}};
        for (Node* node = head; node != nullptr; node = node->next) {
            copy_of[node] = new Node(node->val);
        }
        for (Node* node = head; node != nullptr; node = node->next) {
            copy_of[node]->next = copy_of[node->next];
            copy_of[node]->random = copy_of[node->random];
        }
        return copy_of[head];
    }
};
