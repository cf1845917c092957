# Idea: stand on the node before each pair, and change the three links into, inside and out of it.
# Time O(n), space O(1).
class Solution:
    def swapPairs(self, head: Optional[ListNode]) -> Optional[ListNode]:
        dummy = before = ListNode(0, head)
        while before.next and before.next.next:
            first = before.next
            second = first.next
            first.next = second.next
            second.next = first
            before.next = second
            before = first
        return dummy.next
