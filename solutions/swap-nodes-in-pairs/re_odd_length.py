# Mistake: the loop tests only for the first node of a pair.
class Solution:
    def swapPairs(self, head: Optional[ListNode]) -> Optional[ListNode]:
        dummy = before = ListNode(0, head)
        while before.next:
            first = before.next
            second = first.next
            first.next = second.next
            second.next = first
            before.next = second
            before = first
        return dummy.next
