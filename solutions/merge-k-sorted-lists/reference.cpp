// Idea: the next node is the smallest of the lists' heads, so keep the heads in a min-heap.
// Time O(k + n log k) for k lists with n nodes in all, space O(k).
class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        const auto later = [](const ListNode* a, const ListNode* b) { return a->val > b->val; };
        priority_queue<ListNode*, vector<ListNode*>, decltype(later)> heads(later);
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
