// Mistake: the lists are turned into 64-bit integers, which hold only about 19 digits.
class Solution {
public:
    ListNode* addTwoNumbers(ListNode* l1, ListNode* l2) {
        unsigned long long sum = number(l1) + number(l2);
        ListNode dummy;
        ListNode* tail = &dummy;
        do {
            tail->next = new ListNode(sum % 10);
            tail = tail->next;
            sum /= 10;
        } while (sum != 0);
        return dummy.next;
    }

private:
    static unsigned long long number(const ListNode* node) {
        return node == nullptr ? 0 : node->val + 10 * number(node->next);
    }
};
