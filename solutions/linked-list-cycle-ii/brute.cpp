// Idea: remember every node passed. The first that comes again is the entry.
// Time O(n), space O(n).
class Solution {
public:
    ListNode* detectCycle(ListNode* head) {
        unordered_set<ListNode*> passed;
        ListNode* node = head;
        while (node != nullptr && passed.insert(node).second) {
            node = node->next;
        }
        return node;
    }
};
