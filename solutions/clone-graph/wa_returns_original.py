# Mistake: the copies are made, but the original node is returned.
class Solution:
    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        copy_of = {}

        def clone(original: Node) -> Node:
            if original not in copy_of:
                copy_of[original] = Node(original.val)
                copy_of[original].neighbors = [clone(other) for other in original.neighbors]
            return copy_of[original]

        if node:
            clone(node)
        return node
