// Idea: remember the first list's nodes, and walk the second list until one of them comes.
// Time O(m + n), space O(m).
class Solution {
public:
    ListNode* getIntersectionNode(ListNode* headA, ListNode* headB) {
        unordered_set<ListNode*> in_a;
        for (ListNode* node = headA; node != nullptr; node = node->next) {
            in_a.insert(node);
        }
        ListNode* node = headB;
        while (node != nullptr && !in_a.contains(node)) {
            node = node->next;
        }
        return node;
    }
};
