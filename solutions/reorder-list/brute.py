# Idea: walk to the last node, move it behind the current one, and repeat two nodes further on.
# Time O(n^2), space O(1).
class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        front = head
        while front.next and front.next.next:
            before_last = front
            while before_last.next.next:
                before_last = before_last.next
            moved = before_last.next
            before_last.next = None
            moved.next = front.next
            front.next = moved
            front = moved.next
