# Mistake: only the first node is copied, and its neighbours are still the originals.
class Solution:
    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        return Node(node.val, list(node.neighbors)) if node else None
