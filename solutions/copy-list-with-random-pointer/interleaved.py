# Idea: put each copy right after its original, so that the list itself is the map.
# Time O(n), space O(1) besides the copy.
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
            node.next = tail.next
            node = node.next
        return before_copy.next
