# Mistake: the recursion stops at one node, but not at an empty list.
class Solution:
    def swapPairs(self, head: Optional[ListNode]) -> Optional[ListNode]:
        if not head.next:
            return head
        second = head.next
        head.next = self.swapPairs(second.next) if second.next else None
        second.next = head
        return second
