# Idea: search depth first, with a map from each original to its copy as the visited set.
# Time O(n + m) for n nodes and m edges, space O(n) besides the copy.
class Solution:
    def __init__(self) -> None:
        self.copy_of = {}

    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        if node is None:
            return None
        if node in self.copy_of:
            return self.copy_of[node]
        # Recorded before the neighbours are copied, since each of them leads back here.
        clone = Node(node.val)
        self.copy_of[node] = clone
        for neighbor in node.neighbors:
            clone.neighbors.append(self.cloneGraph(neighbor))
        return clone
