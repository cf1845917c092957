// Idea: look k nodes ahead, reverse that group onto the node after it, and link it back in.
// Time O(n), space O(1).
class Solution {
public:
    ListNode* reverseKGroup(ListNode* head, int k) {
        ListNode dummy(0, head);
        ListNode* before = &dummy;
        while (true) {
            ListNode* last = before;
            for (int i = 0; i < k; ++i) {
                last = last->next;
                if (last == nullptr) {
                    return dummy.next;
                }
            }
            ListNode* first = before->next;
            ListNode* after = last->next;

            ListNode* done = after;
            ListNode* node = first;
            while (node != after) {
                ListNode* rest = node->next;
                node->next = done;
                done = node;
                node = rest;
            }
            before->next = last;
            before = first;
        }
    }
};
