# Mistake: the whole list is reversed in place, so the old head is a list of one node.
class Solution:
    def isPalindrome(self, head: Optional[ListNode]) -> bool:
        back, node = None, head
        while node:
            node.next, back, node = back, node, node.next
        while head and head.val == back.val:
            head, back = head.next, back.next
        return head is None
