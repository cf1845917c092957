# Idea: cut the list after its middle, reverse the second half, and weave the halves together.
# Time O(n), space O(1).
class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        middle = fast = head
        while fast.next and fast.next.next:
            middle, fast = middle.next, fast.next.next
        rest, middle.next = middle.next, None

        back = None
        while rest:
            moved, rest = rest, rest.next
            moved.next, back = back, moved

        front = head
        while back:
            moved, back = back, back.next
            moved.next, front.next = front.next, moved
            front = moved.next
