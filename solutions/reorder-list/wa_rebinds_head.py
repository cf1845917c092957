# Mistake: a new list is assigned to the local name head, so the caller's list does not change.
class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        values = deque()
        while head:
            values.append(head.val)
            head = head.next
        before = tail = ListNode()
        for turn in range(len(values)):
            tail.next = ListNode(values.pop() if turn % 2 else values.popleft())
            tail = tail.next
        head = before.next
