// Idea: bottom-up merge sort. Each pass merges sorted runs in pairs, which doubles their width.
// Time O(n log n), space O(1).
class Solution {
    public ListNode sortList(ListNode head) {
        int length = 0;
        for (ListNode node = head; node != null; node = node.next) {
            length++;
        }
        ListNode dummy = new ListNode(0, head);
        for (int width = 1; width < length; width *= 2) {
            ListNode tail = dummy;
            ListNode rest = dummy.next;
            while (rest != null) {
                ListNode left = rest;
                ListNode right = cut(left, width);
                rest = cut(right, width);
                tail = merge(tail, left, right);
            }
        }
        return dummy.next;
    }

    // Ends the list after at most `count` nodes, and returns what followed them.
    private ListNode cut(ListNode node, int count) {
        for (; node != null && count > 1; count--) {
            node = node.next;
        }
        if (node == null) {
            return null;
        }
        ListNode rest = node.next;
        node.next = null;
        return rest;
    }

    // Links the nodes of two runs in order after `tail`, and returns the last of them.
    private ListNode merge(ListNode tail, ListNode left, ListNode right) {
        while (left != null && right != null) {
            if (left.val <= right.val) {
                tail.next = left;
                left = left.next;
            } else {
                tail.next = right;
                right = right.next;
            }
            tail = tail.next;
        }
        tail.next = left != null ? left : right;
        while (tail.next != null) {
            tail = tail.next;
        }
        return tail;
    }
}
