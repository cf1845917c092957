# Mistake: the graph with no nodes is forgotten.
class Solution:
    def __init__(self) -> None:
        self.copy_of = {}

    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        if node in self.copy_of:
            return self.copy_of[node]
        clone = Node(node.val)
        self.copy_of[node] = clone
        for neighbor in node.neighbors:
            clone.neighbors.append(self.cloneGraph(neighbor))
        return clone
