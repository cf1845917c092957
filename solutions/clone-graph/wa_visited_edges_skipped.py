# Mistake: an edge is copied only when it leads to a new node, so the ways back are lost.
class Solution:
    def __init__(self):
        self.copy_of = {}

    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        if node is None:
            return None
        clone = self.copy_of[node] = Node(node.val)
        for neighbor in node.neighbors:
            if neighbor not in self.copy_of:
                clone.neighbors.append(self.cloneGraph(neighbor))
        return clone
