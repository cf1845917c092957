# Idea: put the nodes in an array, and link them from its two ends inwards.
# Time O(n), space O(n).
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
        nodes[back].next = None
