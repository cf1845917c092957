# Idea: copy every node first, and then use a map from original to copy to set both pointers.
# Time O(n), space O(n).
class Solution:
    def copyRandomList(self, head: Optional[Node]) -> Optional[Node]:
        copy_of = {None: None}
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
