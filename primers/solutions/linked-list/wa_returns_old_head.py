# Mistake: the old head is returned, even if it was removed.
class Solution:
    def dropNegatives(self, head: Optional[ListNode]) -> Optional[ListNode]:
        dummy = ListNode(0, head)
        before = dummy
        while before.next:
            node = before.next
            if node.val < 0:
                before.next = node.next
            else:
                before = node
        return head
