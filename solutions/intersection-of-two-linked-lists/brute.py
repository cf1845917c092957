# Idea: remember the first list's nodes, and walk the second list until one of them comes.
# Time O(m + n), space O(m).
class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> Optional[ListNode]:
        in_a = set()
        node = headA
        while node:
            in_a.add(node)
            node = node.next
        node = headB
        while node and node not in in_a:
            node = node.next
        return node
