// Idea: merge the lists two at a time, so that each round halves their number.
// Time O(k + n log k) for k lists with n nodes in all, space O(1).
class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        for (size_t gap = 1; gap < lists.size(); gap *= 2) {
            for (size_t i = 0; i + gap < lists.size(); i += 2 * gap) {
                lists[i] = merged(lists[i], lists[i + gap]);
            }
        }
        return lists.empty() ? nullptr : lists[0];
    }

private:
    static ListNode* merged(ListNode* first, ListNode* second) {
        ListNode dummy;
        ListNode* tail = &dummy;
        while (first != nullptr && second != nullptr) {
            ListNode*& smaller = first->val <= second->val ? first : second;
            tail->next = smaller;
            tail = smaller;
            smaller = smaller->next;
        }
        tail->next = first != nullptr ? first : second;
        return dummy.next;
    }
};
