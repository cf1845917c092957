# Mistake: a copy enters the map only after its neighbours are done, and they ask for it first.
class Solution:
    def __init__(self) -> None:
        self.copy_of = {}

    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        if node is None:
            return None
        if node in self.copy_of:
            return self.copy_of[node]
        clone = Node(node.val)
        for neighbor in node.neighbors:
            clone.neighbors.append(self.cloneGraph(neighbor))
        self.copy_of[node] = clone
        return clone
