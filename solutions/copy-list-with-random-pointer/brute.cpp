// Idea: copy the chain, and then find each random target by walking both lists side by side.
// Time O(n^2), space O(1) besides the copy.
class Solution {
public:
    Node* copyRandomList(Node* head) {
        Node before_copy(0);
        Node* copy = &before_copy;
        for (Node* node = head; node != nullptr; node = node->next) {
            copy->next = new Node(node->val);
            copy = copy->next;
        }
        copy = before_copy.next;
        for (Node* node = head; node != nullptr; node = node->next, copy = copy->next) {
            Node* target = before_copy.next;
            for (Node* other = head; other != node->random; other = other->next) {
                target = target->next;
            }
            copy->random = target;
        }
        return before_copy.next;
    }
};
