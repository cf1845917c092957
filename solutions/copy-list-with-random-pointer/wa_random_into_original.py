# Mistake: the random pointer is copied as it is, so it leads into the original list.
class Solution:
    def copyRandomList(self, head: Optional[Node]) -> Optional[Node]:
        before_copy = tail = Node(0)
        while head:
            tail.next = Node(head.val, None, head.random)
            head, tail = head.next, tail.next
        return before_copy.next
