# Idea: bottom-up merge sort. Each pass merges sorted runs in pairs, which doubles their width.
# Time O(n log n), space O(1).
class Solution:
    def sortList(self, head: Optional[ListNode]) -> Optional[ListNode]:
        length, node = 0, head
        while node:
            length, node = length + 1, node.next
        dummy = ListNode(0, head)
        width = 1
        while width < length:
            tail, rest = dummy, dummy.next
            while rest:
                left = rest
                right = self.cut(left, width)
                rest = self.cut(right, width)
                tail = self.merge(tail, left, right)
            width *= 2
        return dummy.next

    # Ends the list after at most `count` nodes, and returns what followed them.
    def cut(self, node: Optional[ListNode], count: int) -> Optional[ListNode]:
        while node and count > 1:
            node, count = node.next, count - 1
        if not node:
            return None
        rest = node.next
        node.next = None
        return rest

    # Links the nodes of two runs in order after `tail`, and returns the last of them.
    def merge(self, tail: ListNode, left: ListNode, right: Optional[ListNode]) -> ListNode:
        while left and right:
            if left.val <= right.val:
                tail.next = left
                left = left.next
            else:
                tail.next = right
                right = right.next
            tail = tail.next
        tail.next = left or right
        while tail.next:
            tail = tail.next
        return tail
