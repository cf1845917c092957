# Mistake: the second list is searched again for each node of the first.
class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> Optional[ListNode]:
        while headA:
            node = headB
            while node:
                if node is headA:
                    return node
                node = node.next
            headA = headA.next
        return None
