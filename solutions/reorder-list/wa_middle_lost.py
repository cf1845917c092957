# Mistake: nodes are taken only in pairs, so the middle of an odd list is lost.
class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        nodes = deque()
        while head:
            nodes.append(head)
            head = head.next
        tail = ListNode()
        while len(nodes) >= 2:
            front, back = nodes.popleft(), nodes.pop()
            tail.next, front.next = front, back
            tail = back
        tail.next = None
