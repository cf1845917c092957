# Mistake: each node passed is marked by overwriting its value, which changes the list.
class Solution:
    def detectCycle(self, head: Optional[ListNode]) -> Optional[ListNode]:
        mark = 10**6
        while head and head.val != mark:
            head.val = mark
            head = head.next
        return head
