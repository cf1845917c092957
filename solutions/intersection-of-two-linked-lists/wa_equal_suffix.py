# Mistake: the longest run of equal values at the end is taken for the shared part.
class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> Optional[ListNode]:
        first, second = [], []
        for nodes, node in (first, headA), (second, headB):
            while node:
                nodes.append(node)
                node = node.next
        join = None
        while first and second and first[-1].val == second.pop().val:
            join = first.pop()
        return join
