// Idea: cut the list after its middle, reverse the second half, and weave the halves together.
// Time O(n), space O(1).
class Solution {
public:
    void reorderList(ListNode* head) {
        ListNode* middle = head;
        ListNode* fast = head;
        while (fast->next != nullptr && fast->next->next != nullptr) {
            middle = middle->next;
            fast = fast->next->next;
        }
        ListNode* back = reverseList(middle->next);
        middle->next = nullptr;

        ListNode* front = head;
        while (back != nullptr) {
            ListNode* moved = back;
            back = back->next;
            moved->next = front->next;
            front->next = moved;
            front = moved->next;
        }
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
