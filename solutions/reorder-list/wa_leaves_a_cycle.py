# Mistake: the new last node keeps its old link, which leads back into the list.
class Solution:
    def reorderList(self, head: Optional[ListNode]) -> None:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        front, back = 0, len(nodes) - 1
        while front + 1 < back:
            nodes[front].next = nodes[back]
            nodes[back].next = nodes[front + 1]
            front, back = front + 1, back - 1
