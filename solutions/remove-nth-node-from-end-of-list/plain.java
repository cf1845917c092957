// Idea: a pointer that trails another by n nodes is just before the node to remove when the
// leader is at the last one.
// Time O(L) for L nodes, space O(1).
class Solution {
    public ListNode removeNthFromEnd(ListNode head, int n) {
        ListNode dummy = new ListNode(0, head);
        ListNode leader = dummy;
        for (int step = 0; step < n; step++) {
            leader = leader.next;
        }
        ListNode before = dummy;
        while (leader.next != null) {
            leader = leader.next;
            before = before.next;
        }
        before.next = before.next.next;
        return dummy.next;
    }
}
