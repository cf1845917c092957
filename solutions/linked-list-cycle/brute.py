# Idea: remember every node passed, and stop at one that comes again.
# Time O(n), space O(n).
class Solution:
    def hasCycle(self, head: Optional[ListNode]) -> bool:
        passed = set()
        node = head
        while node:
            if node in passed:
                return True
            passed.add(node)
            node = node.next
        return False
