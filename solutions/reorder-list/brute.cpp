// Idea: put the nodes in a double-ended queue, and take them from its two ends in turn.
// Time O(n), space O(n).
class Solution {
public:
    void reorderList(ListNode* head) {
        deque<ListNode*> waiting;
        for (ListNode* node = head->next; node != nullptr; node = node->next) {
            waiting.push_back(node);
        }
        ListNode* tail = head;
        for (bool from_back = true; !waiting.empty(); from_back = !from_back) {
            if (from_back) {
                tail->next = waiting.back();
                waiting.pop_back();
            } else {
                tail->next = waiting.front();
                waiting.pop_front();
            }
            tail = tail->next;
        }
        tail->next = nullptr;
    }
};
