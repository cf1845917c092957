# Mistake: the comparison goes on until the front pointer ends, but the back one ends first.
class Solution:
    def isPalindrome(self, head: Optional[ListNode]) -> bool:
        middle = fast = head
        while fast.next and fast.next.next:
            middle, fast = middle.next, fast.next.next
        back, node = None, middle.next
        middle.next = None
        while node:
            node.next, back, node = back, node, node.next
        front = head
        while front and front.val == back.val:
            front, back = front.next, back.next
        return front is None
