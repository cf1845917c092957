# Mistake: the graph is copied like a tree, so the recursion goes back and forth along one edge.
class Solution:
    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        if node is None:
            return None
        clone = Node(node.val)
        for neighbor in node.neighbors:
            clone.neighbors.append(self.cloneGraph(neighbor))
        return clone
