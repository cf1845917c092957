// Mistake: quicksort on the middle node, which is quadratic if the values rise and then fall.
class Solution {
public:
    ListNode* sortList(ListNode* head) {
        if (head == nullptr || head->next == nullptr) {
            return head;
        }
        ListNode* middle = head;
        for (ListNode* fast = head; fast && fast->next; fast = fast->next->next) {
            middle = middle->next;
        }
        ListNode smaller, equal, larger;
        ListNode *smallerTail = &smaller, *equalTail = &equal, *largerTail = &larger;
        for (ListNode* node = head; node != nullptr; node = node->next) {
            if (node->val < middle->val) {
                smallerTail = smallerTail->next = node;
            } else if (node->val == middle->val) {
                equalTail = equalTail->next = node;
            } else {
                largerTail = largerTail->next = node;
            }
        }
        smallerTail->next = largerTail->next = nullptr;
        equalTail->next = sortList(larger.next);
        smaller.next = sortList(smaller.next);
        ListNode* tail = &smaller;
        while (tail->next != nullptr) {
            tail = tail->next;
        }
        tail->next = equal.next;
        return smaller.next;
    }
};
