# Mistake: both pointers start at the head, so the leader runs off the list when the head must go.
class Solution:
    def removeNthFromEnd(self, head: Optional[ListNode], n: int) -> Optional[ListNode]:
        leader = before = head
        for _ in range(n):
            leader = leader.next
        while leader.next:
            leader = leader.next
            before = before.next
        before.next = before.next.next
        return head
