# Idea: swap the first pair, and let a recursive call swap all that follows it.
# Time O(n), space O(n) for the calls.
class Solution:
    def swapPairs(self, head: Optional[ListNode]) -> Optional[ListNode]:
        if not head or not head.next:
            return head
        second = head.next
        head.next = self.swapPairs(second.next)
        second.next = head
        return second
