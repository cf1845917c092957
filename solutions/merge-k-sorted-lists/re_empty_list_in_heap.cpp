// Mistake: every head goes into the heap, even the null head of an empty list.
class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        const auto later = [](const ListNode* a, const ListNode* b) { return a->val > b->val; };
        priority_queue<ListNode*, vector<ListNode*>, decltype(later)> heads(later, lists);
        ListNode before;
        ListNode* tail = &before;
        while (!heads.empty()) {
            tail->next = heads.top();
            heads.pop();
            tail = tail->next;
            if (tail->next != nullptr) {
                heads.push(tail->next);
            }
        }
        return before.next;
    }
};
