# Mistake: the loop tests the node that it stands on, but reads the one after it.
class Solution:
    def dropNegatives(self, head: Optional[ListNode]) -> Optional[ListNode]:
        dummy = ListNode(0, head)
        before = dummy
        while before:
            node = before.next
            if node.val < 0:
                before.next = node.next
            else:
                before = node
        return dummy.next
