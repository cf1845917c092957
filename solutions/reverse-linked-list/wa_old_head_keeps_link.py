# Mistake: the old head keeps its link, so the reversed list ends in a cycle.
class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        if head is None:
            return None
        previous, node = head, head.next
        while node:
            rest = node.next
            node.next = previous
            previous, node = node, rest
        return previous
