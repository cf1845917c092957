# Mistake: the look ahead settles for a short last group, which is then reversed too.
class Solution:
    def reverseKGroup(self, head: Optional[ListNode], k: int) -> Optional[ListNode]:
        dummy = before = ListNode(0, head)
        while before.next:
            last = before
            for _ in range(k):
                if last.next:
                    last = last.next
            first, after = before.next, last.next

            done, node = after, first
            while node is not after:
                rest = node.next
                node.next = done
                done = node
                node = rest
            before.next = last
            before = first
        return dummy.next
