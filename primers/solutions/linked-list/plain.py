# Idea: stand on the node before the one in question, with a dummy node before the head.
# Time O(n), space O(1).
class Solution:
    def dropNegatives(self, head: Optional[ListNode]) -> Optional[ListNode]:
        dummy = ListNode(0, head)
        before = dummy
        while before.next:
            node = before.next
            if node.val < 0:  # Must the list change here?
                before.next = node.next  # Change the link, and stay.
            else:
                before = node  # Keep the node, and move on.
        return dummy.next
