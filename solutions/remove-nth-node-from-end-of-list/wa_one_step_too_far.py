# Mistake: the leader walks on to null, so the other pointer stops on the node to remove.
class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        dummy = ListNode(0, head)
        leader = dummy
        for _ in range(n):
            leader = leader.next
        before = dummy
        while leader:
            leader = leader.next
            before = before.next
        if before.next:
            before.next = before.next.next
        return dummy.next
