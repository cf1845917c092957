# Mistake: the link is turned round first, and then followed as if it still led forwards.
class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        done = None
        while head:
            head.next = done
            done = head
            head = head.next
        return done
