# Mistake: a value that comes again is taken for a node that comes again.
class Solution:
    def hasCycle(self, head: Optional[ListNode]) -> bool:
        passed = set()
        while head:
            if head.val in passed:
                return True
            passed.add(head.val)
            head = head.next
        return False
