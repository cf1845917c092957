// Idea: reverse the second half in place, and compare it with the first half.
// Time O(n), space O(1).
class Solution {
    public boolean isPalindrome(ListNode head) {
        ListNode middle = head;
        ListNode fast = head;
        while (fast.next != null && fast.next.next != null) {
            middle = middle.next;
            fast = fast.next.next;
        }
        ListNode secondHalf = reverseList(middle.next);

        ListNode front = head;
        ListNode back = secondHalf;
        while (back != null && front.val == back.val) {
            front = front.next;
            back = back.next;
        }
        // The caller gets the list back as it was.
        reverseList(secondHalf);
        return back == null;
    }

    private ListNode reverseList(ListNode head) {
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
