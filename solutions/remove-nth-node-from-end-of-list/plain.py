# Idea: a pointer that trails another by n nodes is just before the node to remove when the
# leader is at the last one.
# Time O(L) for L nodes, space O(1).
class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        dummy = ListNode(0, head)
        leader = dummy
        for _ in range(n):
            leader = leader.next
        before = dummy
        while leader.next:
            leader = leader.next
            before = before.next
        before.next = before.next.next
        return dummy.next
