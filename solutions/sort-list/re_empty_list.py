# Mistake: the recursion stops at one node, and does not expect an empty list.
class Solution:
    def sortList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        if not head.next:
            return head
        middle = fast = head
        while fast.next and fast.next.next:
            middle, fast = middle.next, fast.next.next
        second_half = middle.next
        middle.next = None
        left, right = self.sortList(head), self.sortList(second_half)

        dummy = tail = ListNode()
        while left and right:
            if left.val <= right.val:
                tail.next = left
                left = left.next
            else:
                tail.next = right
                right = right.next
            tail = tail.next
        tail.next = left or right
        return dummy.next
