# Idea: move the nodes one at a time from the front of the list to the front of a new one.
# Time O(n), space O(1).
class Solution:
    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        done = None
        while head:
            rest = head.next
            head.next = done
            done = head
            head = rest
        return done
