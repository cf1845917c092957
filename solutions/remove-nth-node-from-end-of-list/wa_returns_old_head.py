# Mistake: it returns the old head, even when that is the node it removed.
class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        leader = before = ListNode(0, head)
        for _ in range(n):
            leader = leader.next
        while leader.next:
            leader, before = leader.next, before.next
        before.next = before.next.next
        return head
