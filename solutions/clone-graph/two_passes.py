# Idea: first find every node and make a bare copy of it; then give the copies their edges.
# Time O(n + m) for n nodes and m edges, space O(n) besides the copy.
class Solution:
    def cloneGraph(self, node: Optional[Node]) -> Optional[Node]:
        if node is None:
            return None
        copy_of = {node: Node(node.val)}
        stack = [node]
        while stack:
            for neighbor in stack.pop().neighbors:
                if neighbor not in copy_of:
                    copy_of[neighbor] = Node(neighbor.val)
                    stack.append(neighbor)

        for original, clone in copy_of.items():
            clone.neighbors = [copy_of[neighbor] for neighbor in original.neighbors]
        return copy_of[node]
