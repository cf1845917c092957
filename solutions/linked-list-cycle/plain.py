# Idea: inside a cycle, a pointer that moves two nodes at a time catches one that moves one.
# Time O(n), space O(1).
class Solution:
    def hasCycle(self, head: Optional[ListNode]) -> bool:
        slow = fast = head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
            if slow is fast:
                return True
        return False
