// Idea: cut the list after its middle, reverse the second half, and weave the halves together.
// Time O(n), space O(1).
class Solution {
public:
    void reorderList(ListNode* head) {
        ListNode* middle = head;
        for (ListNode* fast = head; fast->next != nullptr && fast->next->next != nullptr;
             fast = fast->next->next) {
            middle = middle->next;
        }
        ListNode* back = reversed(middle->next);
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
    static ListNode* reversed(ListNode* head) {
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
