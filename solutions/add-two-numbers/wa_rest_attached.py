# Mistake: the rest of the longer list is attached whole, and only its first digit gets the carry.
class Solution:
    def addTwoNumbers(self, l1: Optional[ListNode], l2: Optional[ListNode]) -> Optional[ListNode]:
        dummy = tail = ListNode()
        carry = 0
        while l1 and l2:
            total = carry + l1.val + l2.val
            l1, l2 = l1.next, l2.next
            tail.next = ListNode(total % 10)
            tail = tail.next
            carry = total // 10
        tail.next = l1 or l2
        if tail.next:
            tail.next.val += carry
        elif carry:
            tail.next = ListNode(carry)
        return dummy.next
