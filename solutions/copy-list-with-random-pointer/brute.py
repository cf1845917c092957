# Idea: copy the chain, and then find each random target by walking both lists side by side.
# Time O(n^2), space O(1) besides the copy.
class Solution:
    def copyRandomList(self, head: Optional[Node]) -> Optional[Node]:
        before_copy = copy = Node(0)
        node = head
        while node:
            copy.next = Node(node.val)
            node, copy = node.next, copy.next
        node, copy = head, before_copy.next
        while node:
            other, target = head, before_copy.next
            while other is not node.random:
                other, target = other.next, target.next
            copy.random = target
            node, copy = node.next, copy.next
        return before_copy.next
