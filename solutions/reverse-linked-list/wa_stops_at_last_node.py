# Mistake: the loop stops at the last node, which is never moved.
class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        done = None
        while head and head.next:
            rest = head.next
            head.next = done
            done = head
            head = rest
        return done
