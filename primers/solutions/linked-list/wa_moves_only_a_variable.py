# Mistake: a variable steps over the node, but no link changes.
class Solution:
    def dropNegatives(self, head: Optional[ListNode]) -> Optional[ListNode]:
        dummy = ListNode(0, head)
        before = dummy
        while before.next:
            node = before.next
            if node.val < 0:
                node = node.next
            before = before.next
        return dummy.next
