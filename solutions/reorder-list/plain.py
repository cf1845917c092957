# Idea: cut the list after its middle, reverse the second half, and weave the halves together.
# Time O(n), space O(1).
class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        middle = fast = head
        while fast.next and fast.next.next:
            middle = middle.next
            fast = fast.next.next
        back = self.reverseList(middle.next)
        middle.next = None

        front = head
        while back:
            moved = back
            back = back.next
            moved.next = front.next
            front.next = moved
            front = moved.next

    def reverseList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        done = None
        while head:
            rest = head.next
            head.next = done
            done = head
            head = rest
        return done
