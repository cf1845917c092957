// Idea: stand on the node before the one in question, with a dummy node before the head.
// Time O(n), space O(1).
class Solution {
    public ListNode dropNegatives(ListNode head) {
        ListNode dummy = new ListNode(0, head);
        ListNode before = dummy;
        while (before.next != null) {
            ListNode node = before.next;
            if (node.val < 0) { // Must the list change here?
                before.next = node.next; // Change the link, and stay.
            } else {
                before = node; // Keep the node, and move on.
            }
        }
        return dummy.next;
    }
}
