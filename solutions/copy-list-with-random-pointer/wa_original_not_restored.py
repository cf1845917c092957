# Mistake: the copies are taken out of the interleaved list, but the originals still point to them.
class Solution:
    def copyRandomList(self, head: Optional[Node]) -> Optional[Node]:
        node = head
        while node:
            node.next = Node(node.val, node.next)
            node = node.next.next
        node = head
        while node:
            if node.random:
                node.next.random = node.random.next
            node = node.next.next
        before_copy = tail = Node(0)
        node = head
        while node:
            tail.next = node.next
            tail = tail.next
            node = tail.next
        return before_copy.next
