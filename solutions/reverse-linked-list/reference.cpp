// Idea: move the nodes one at a time from the front of the list to the front of a new one.
// Time O(n), space O(1).
class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        ListNode* done = nullptr;
        while (head != nullptr) {
            ListNode* rest = head->next;
            head->next = done;
            done = head;
            head = rest;
        }
        return done;
    }
};
