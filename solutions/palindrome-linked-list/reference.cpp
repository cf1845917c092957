// Idea: reverse the second half in place, and compare it with the first half.
// Time O(n), space O(1).
class Solution {
public:
    bool isPalindrome(ListNode* head) {
        ListNode* middle = head;
        ListNode* fast = head;
        while (fast->next != nullptr && fast->next->next != nullptr) {
            middle = middle->next;
            fast = fast->next->next;
        }
        ListNode* second_half = reverseList(middle->next);

        ListNode* front = head;
        ListNode* back = second_half;
        while (back != nullptr && front->val == back->val) {
            front = front->next;
            back = back->next;
        }
        // The caller gets the list back as it was.
        reverseList(second_half);
        return back == nullptr;
    }

private:
    static ListNode* reverseList(ListNode* head) {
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
