# Idea: remember every node passed. The first that comes again is the entry.
# Time O(n), space O(n).
class Solution:
    def detectCycle(self, head: Optional[ListNode]) -> Optional[ListNode]:
        passed = set()
        node = head
        while node and node not in passed:
            passed.add(node)
            node = node.next
        return node
