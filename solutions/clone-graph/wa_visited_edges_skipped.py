# Mistake: an edge is copied only when it leads to a new node, which leaves a spanning tree.
class Solution:
    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        if not node:
            return None
        copy_of = {node: Node(node.val)}
        waiting = deque([node])
        while waiting:
            original = waiting.popleft()
            for other in original.neighbors:
                if other not in copy_of:
                    copy_of[other] = Node(other.val, [copy_of[original]])
                    copy_of[original].neighbors.append(copy_of[other])
                    waiting.append(other)
        return copy_of[node]
