# Mistake: the reversal stops at a node with the value of the node after the group.
class Solution:
    def reverseKGroup(self, head: Optional[ListNode], k: int) -> Optional[ListNode]:
        dummy = before = ListNode(0, head)
        while True:
            last = before
            for _ in range(k):
                last = last.next
                if not last:
                    return dummy.next
            first, after = before.next, last.next

            done, node = after, first
            while node and (not after or node.val != after.val):
                rest = node.next
                node.next = done
                done = node
                node = rest
            before.next = last
            before = first
