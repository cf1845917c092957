# Mistake: the fast pointer starts one node ahead, so the second phase never ends.
class Solution:
    def detectCycle(self, head: Optional[ListNode]) -> Optional[ListNode]:
        if head is None:
            return None
        slow, fast = head, head.next
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                entry = head
                while entry is not slow:
                    entry, slow = entry.next, slow.next
                return entry
        return None
