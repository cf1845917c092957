// Mistake: the queue is ordered with <, which puts the largest value on top.
class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        const auto smaller = [](const ListNode* a, const ListNode* b) { return a->val < b->val; };
        priority_queue<ListNode*, vector<ListNode*>, decltype(smaller)> heads(smaller);
        for (ListNode* head : lists) {
            if (head != nullptr) {
                heads.push(head);
            }
        }

        ListNode dummy;
        ListNode* tail = &dummy;
        while (!heads.empty()) {
            ListNode* node = heads.top();
            heads.pop();
            tail->next = node;
            tail = node;
            if (node->next != nullptr) {
                heads.push(node->next);
            }
        }
        return dummy.next;
    }
};
