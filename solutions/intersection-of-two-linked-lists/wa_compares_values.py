# Mistake: two nodes that hold the same value are taken for one node.
class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> Optional[ListNode]:
        values = set()
        while headA:
            values.add(headA.val)
            headA = headA.next
        while headB and headB.val not in values:
            headB = headB.next
        return headB
