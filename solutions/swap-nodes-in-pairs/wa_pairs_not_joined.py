# Mistake: with no pointer to the node before a pair, the link into the pair is never changed.
class Solution:
    def swapPairs(self, head: Optional[ListNode]) -> Optional[ListNode]:
        if not head or not head.next:
            return head
        new_head = head.next
        first = head
        while first and first.next:
            second = first.next
            first.next = second.next
            second.next = first
            first = first.next
        return new_head
