# Mistake: the pointers jump from a last node to the other head, so they never meet at null.
class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> Optional[ListNode]:
        a, b = headA, headB
        while a is not b:
            a = a.next if a.next else headB
            b = b.next if b.next else headA
        return a
