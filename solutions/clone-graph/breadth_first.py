# Idea: search breadth first, and join each node's copy to its neighbours' copies from the far end.
# Time O(n + m) for n nodes and m edges, space O(n) besides the copy.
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
                    copy_of[other] = Node(other.val)
                    waiting.append(other)
                # The neighbours come out in another order, which is allowed.
                copy_of[other].neighbors.append(copy_of[original])
        return copy_of[node]
