# Mistake: the second phase moves before it compares, so it misses an entry at the head.
class Solution:
    def detectCycle(self, head: Optional[ListNode]) -> Optional[ListNode]:
        slow = fast = head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                entry = head
                while True:
                    entry, slow = entry.next, slow.next
                    if entry is slow:
                        return entry
        return None
