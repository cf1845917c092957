# Mistake: a random target is looked up by its value, which other nodes may hold too.
class Solution:
    def copyRandomList(self, head: Optional[Node]) -> Optional[Node]:
        with_value = {}
        before_copy = tail = Node(0)
        node = head
        while node:
            tail.next = with_value[node.val] = Node(node.val)
            node, tail = node.next, tail.next
        node, twin = head, before_copy.next
        while node:
            if node.random:
                twin.random = with_value[node.random.val]
            node, twin = node.next, twin.next
        return before_copy.next
