# Mistake: the second node is taken for the new head, though a list of one node has none.
class Solution:
    def swapPairs(self, head: Optional[ListNode]) -> Optional[ListNode]:
        before = ListNode(0, head)
        new_head = head.next if head else None
        while before.next and before.next.next:
            first = before.next
            second = first.next
            first.next = second.next
            second.next = first
            before.next = second
            before = first
        return new_head
