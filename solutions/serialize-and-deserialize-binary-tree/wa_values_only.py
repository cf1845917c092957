# Mistake: only the values are written, level by level, so the reader has to guess the shape.
class Codec:
    def serialize(self, root: Optional[TreeNode]) -> str:
        nodes = [root] if root else []
        for node in nodes:
            nodes += filter(None, (node.left, node.right))
        return " ".join(str(node.val) for node in nodes)

    def deserialize(self, data: str) -> Optional[TreeNode]:
        values = data.split()

        def build(i: int) -> Optional[TreeNode]:
            if i >= len(values):
                return None
            return TreeNode(int(values[i]), build(2 * i + 1), build(2 * i + 2))

        return build(0)
