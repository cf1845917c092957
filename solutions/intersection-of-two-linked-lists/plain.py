# Idea: each pointer walks its own list and then the other, so both reach the join together.
# Time O(m + n), space O(1).
class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> Optional[ListNode]:
        a, b = headA, headB
        while a is not b:
            a = a.next if a else headB
            b = b.next if b else headA
        return a
