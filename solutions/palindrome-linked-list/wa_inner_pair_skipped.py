# Mistake: the comparison stops at the last node of the reversed half, without testing it.
class Solution:
    def isPalindrome(self, head: Optional[ListNode]) -> bool:
        slow = fast = head
        while fast and fast.next:
            slow, fast = slow.next, fast.next.next
        back = None
        while slow:
            slow.next, back, slow = back, slow, slow.next
        while back.next:
            if head.val != back.val:
                return False
            head, back = head.next, back.next
        return True
