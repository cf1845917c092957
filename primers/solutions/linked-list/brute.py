# Idea: copy the values to keep into an array, and build a new list from them.
# Time O(n), space O(n).
class Solution:
    def dropNegatives(self, head: Optional[ListNode]) -> Optional[ListNode]:
        values = []
        while head:
            if head.val >= 0:
                values.append(head.val)
            head = head.next
        for value in reversed(values):
            head = ListNode(value, head)
        return head
