# Mistake: a value that comes again is taken for a node that comes again.
class Solution:
    def detectCycle(self, head: Optional[ListNode]) -> Optional[ListNode]:
        passed = set()
        while head and head.val not in passed:
            passed.add(head.val)
            head = head.next
        return head
