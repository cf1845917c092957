# Idea: search depth first, with a map from each original to its copy as the visited set.
# Time O(n + m) for n nodes and m edges, space O(n) besides the copy.
class Solution:
    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        copy_of = {}

        def clone(original: Node) -> Node:
            if original not in copy_of:
                copy_of[original] = Node(original.val)
                copy_of[original].neighbors = [clone(other) for other in original.neighbors]
            return copy_of[original]

        return clone(node) if node else None
