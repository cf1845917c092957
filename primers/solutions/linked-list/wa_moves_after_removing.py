# Mistake: the pointer moves on after a removal too, so the next node is never tested.
class Solution:
    def dropNegatives(self, head: Optional[ListNode]) -> Optional[ListNode]:
        dummy = ListNode(0, head)
        before = dummy
        while before and before.next:
            if before.next.val < 0:
                before.next = before.next.next
            before = before.next
        return dummy.next
