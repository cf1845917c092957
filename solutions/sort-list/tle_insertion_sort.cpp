// Mistake: each node's place is found by a walk from the front of the sorted list.
class Solution {
public:
    ListNode* sortList(ListNode* head) {
        ListNode dummy;
        while (head != nullptr) {
            ListNode* before = &dummy;
            while (before->next != nullptr && before->next->val <= head->val) {
                before = before->next;
            }
            ListNode* rest = head->next;
            head->next = before->next;
            before->next = head;
            head = rest;
        }
        return dummy.next;
    }
};
