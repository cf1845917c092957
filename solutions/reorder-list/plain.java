// Idea: cut the list after its middle, reverse the second half, and weave the halves together.
// Time O(n), space O(1).
class Solution {
    public void reorderList(ListNode head) {
        ListNode middle = head;
        ListNode fast = head;
        while (fast.next != null && fast.next.next != null) {
            middle = middle.next;
            fast = fast.next.next;
        }
        ListNode back = reverseList(middle.next);
        middle.next = null;

        ListNode front = head;
        while (back != null) {
            ListNode moved = back;
            back = back.next;
            moved.next = front.next;
            front.next = moved;
            front = moved.next;
        }
    }

    private static ListNode reverseList(ListNode head) {
        ListNode done = null;
        while (head != null) {
            ListNode rest = head.next;
            head.next = done;
            done = head;
            head = rest;
        }
        return done;
    }
}
