# Idea: write the tree level by level with its gaps, and hand out the children in the same order.
# Time O(n), space O(n).
class Codec:
    def serialize(self, root: Optional[TreeNode]) -> str:
        tokens, waiting = [], deque([root])
        while waiting:
            node = waiting.popleft()
            tokens.append(str(node.val) if node else "#")
            if node:
                waiting += node.left, node.right
        return " ".join(tokens)

    def deserialize(self, data: str) -> Optional[TreeNode]:
        nodes = (None if token == "#" else TreeNode(int(token)) for token in data.split())
        root = next(nodes)
        waiting = deque([root])
        while waiting:
            if node := waiting.popleft():
                node.left, node.right = next(nodes), next(nodes)
                waiting += node.left, node.right
        return root
