// Idea: stand on the node before each pair, and change the three links into, inside and out of it.
// Time O(n), space O(1).
class Solution {
public:
    ListNode* swapPairs(ListNode* head) {
        ListNode dummy(0, head);
        ListNode* before = &dummy;
        while (before->next != nullptr && before->next->next != nullptr) {
            ListNode* first = before->next;
            ListNode* second = first->next;
            first->next = second->next;
            second->next = first;
            before->next = second;
            before = first;
        }
        return dummy.next;
    }
};
