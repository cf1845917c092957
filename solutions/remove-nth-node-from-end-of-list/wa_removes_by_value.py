# Mistake: it removes the first node with the right value, which may be an earlier one.
class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        values, node = [], head
        while node:
            values.append(node.val)
            node = node.next
        dummy = before = ListNode(0, head)
        while before.next.val != values[-n]:
            before = before.next
        before.next = before.next.next
        return dummy.next
