// Idea: the next node is the smallest of the lists' heads, so keep the heads in a min-heap.
// Time O(k + n log k) for k lists with n nodes in all, space O(k).
class Solution {
    public ListNode mergeKLists(ListNode[] lists) {
        PriorityQueue<ListNode> heads = new PriorityQueue<>(Comparator.comparingInt(a -> a.val));
        for (ListNode head : lists) {
            if (head != null) {
                heads.add(head);
            }
        }

        ListNode dummy = new ListNode();
        ListNode tail = dummy;
        while (!heads.isEmpty()) {
            ListNode node = heads.poll();
            tail.next = node;
            tail = node;
            if (node.next != null) {
                heads.add(node.next);
            }
        }
        return dummy.next;
    }
}
