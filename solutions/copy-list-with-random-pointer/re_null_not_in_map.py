# Mistake: null is looked up in a map that has no entry for it.
class Solution:
    def copyRandomList(self, head: Optional[Node]) -> Optional[Node]:
        copy_of = {}
        node = head
        while node:
            copy_of[node] = Node(node.val)
            node = node.next
        node = head
        while node:
            copy_of[node].next = copy_of[node.next]
            copy_of[node].random = copy_of[node.random]
            node = node.next
        return copy_of[head]
