# Mistake: each random pointer gets a new node, which is not the one in the copied list.
class Solution:
    def copyRandomList(self, head: Optional[Node]) -> Optional[Node]:
        before_copy = tail = Node(0)
        while head:
            tail.next = Node(head.val)
            if head.random:
                tail.next.random = Node(head.random.val)
            head, tail = head.next, tail.next
        return before_copy.next
