# Mistake: the pointers move side by side, though the lists may differ in length.
class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> Optional[ListNode]:
        while headA and headB:
            if headA is headB:
                return headA
            headA, headB = headA.next, headB.next
        return None
