// Idea: bottom-up merge sort. Each pass merges sorted runs in pairs, which doubles their width.
// Time O(n log n), space O(1).
class Solution {
public:
    ListNode* sortList(ListNode* head) {
        int length = 0;
        for (const ListNode* node = head; node != nullptr; node = node->next) {
            ++length;
        }
        ListNode dummy(0, head);
        for (int width = 1; width < length; width *= 2) {
            ListNode* tail = &dummy;
            ListNode* rest = dummy.next;
            while (rest != nullptr) {
                ListNode* left = rest;
                ListNode* right = cut(left, width);
                rest = cut(right, width);
                tail = merge(tail, left, right);
            }
        }
        return dummy.next;
    }

private:
    // Ends the list after at most `count` nodes, and returns what followed them.
    static ListNode* cut(ListNode* node, int count) {
        for (; node != nullptr && count > 1; --count) {
            node = node->next;
        }
        if (node == nullptr) {
            return nullptr;
        }
        ListNode* rest = node->next;
        node->next = nullptr;
        return rest;
    }

    // Links the nodes of two runs in order after `tail`, and returns the last of them.
    static ListNode* merge(ListNode* tail, ListNode* left, ListNode* right) {
        while (left != nullptr && right != nullptr) {
            if (left->val <= right->val) {
                tail->next = left;
                left = left->next;
            } else {
                tail->next = right;
                right = right->next;
            }
            tail = tail->next;
        }
        tail->next = left != nullptr ? left : right;
        while (tail->next != nullptr) {
            tail = tail->next;
        }
        return tail;
    }
};
