# Mistake: a group counts as full only if another node follows it.
class Solution:
    def reverseKGroup(self, head: Optional[ListNode], k: int) -> Optional[ListNode]:
        dummy = before = ListNode(0, head)
        while True:
            last = before
            for _ in range(k):
                last = last.next
                if not last or not last.next:
                    return dummy.next
            first, after = before.next, last.next

            done, node = after, first
            while node is not after:
                rest = node.next
                node.next = done
                done = node
                node = rest
            before.next = last
            before = first
