# Idea: put the nodes in an array, reverse each full group there, and link them in the new order.
# Time O(n), space O(n).
class Solution:
    def reverseKGroup(self, head: Optional[ListNode], k: int) -> Optional[ListNode]:
        nodes = []
        while head:
            nodes.append(head)
            head = head.next
        for end in range(k, len(nodes) + 1, k):
            nodes[end - k : end] = reversed(nodes[end - k : end])
        for node, following in pairwise([*nodes, None]):
            node.next = following
        return nodes[0]
