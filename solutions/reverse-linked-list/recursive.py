# Idea: reverse all but the head, then link the head behind its old successor.
# Time O(n), space O(n) for the recursion.
class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        if head is None or head.next is None:
            return head
        new_head = self.reverseList(head.next)
        head.next.next = head
        head.next = None
        return new_head
