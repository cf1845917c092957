# Idea: cut the list in the middle, sort each half in the same way, and merge the halves.
# Time O(n log n), space O(log n) for the calls.
class Solution:
    def sortList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        if not head or not head.next:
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
