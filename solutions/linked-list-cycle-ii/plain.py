# Idea: once a slow and a fast pointer meet, walks from there and from the head meet at the entry.
# Time O(n), space O(1).
class Solution:
    def detectCycle(self, head: Optional[ListNode]) -> Optional[ListNode]:
        slow = fast = head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                entry = head
                while entry is not slow:
                    entry, slow = entry.next, slow.next
                return entry
        return None
