# Idea: skip the extra nodes of the longer list, and then walk both lists side by side.
# Time O(m + n), space O(1).
class Solution:
    def getIntersectionNode(self, headA: ListNode, headB: ListNode) -> Optional[ListNode]:
        def length(node: Optional[ListNode]) -> int:
            count = 0
            while node:
                count, node = count + 1, node.next
            return count

        m, n = length(headA), length(headB)
        a, b = headA, headB
        for _ in range(m - n):
            a = a.next
        for _ in range(n - m):
            b = b.next
        while a is not b:
            a, b = a.next, b.next
        return a
