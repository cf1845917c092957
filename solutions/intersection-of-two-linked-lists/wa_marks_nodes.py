# Mistake: the first list's nodes are marked with a minus sign, which is never taken off.
class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> Optional[ListNode]:
        while headA:
            headA.val = -headA.val
            headA = headA.next
        while headB and headB.val > 0:
            headB = headB.next
        return headB
