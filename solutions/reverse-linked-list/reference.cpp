// Idea: move the nodes one at a time from the front of the list to the front of a new one.
// Time O(n), space O(1).
class Solution {
public:
    ListNode* reverseList(ListNode* head) {
        ListNode* reversed = nullptr;
        while (head != nullptr) {
            ListNode* rest = head->next;
            head->next = reversed;
            reversed = head;
            head = rest;
        }
        return reversed;
    }
};
