// Idea: remember every node passed, and stop at one that comes again.
// Time O(n), space O(n).
class Solution {
public:
    bool hasCycle(ListNode* head) {
        unordered_set<ListNode*> passed;
        for (ListNode* node = head; node != nullptr; node = node->next) {
            if (!passed.insert(node).second) {
                return true;
            }
        }
        return false;
    }
};
