# Idea: put the nodes in an array, swap neighbours there, and link them in the new order.
# Time O(n), space O(n).
class Solution:
    def swapPairs(self, head: Optional[ListNode]) -> Optional[ListNode]:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        for i in range(1, len(nodes), 2):
            nodes[i - 1], nodes[i] = nodes[i], nodes[i - 1]
        for node in reversed(nodes):
            node.next = head
            head = node
        return head
