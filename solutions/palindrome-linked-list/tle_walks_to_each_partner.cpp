// Mistake: each node's partner is found by a new walk along the list.
class Solution {
public:
    bool isPalindrome(ListNode* head) {
        ListNode* end = nullptr;
        while (head != end && head->next != end) {
            ListNode* last = head;
            while (last->next != end) {
                last = last->next;
            }
            if (head->val != last->val) {
                return false;
            }
            head = head->next;
            end = last;
        }
        return true;
    }
};
