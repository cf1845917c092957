# Mistake: -1 marks a missing child, though a node may hold -1.
class Codec:
    def serialize(self, root: Optional[TreeNode]) -> str:
        values = []

        def write(node: Optional[TreeNode]) -> None:
            values.append(node.val if node else -1)
            if node:
                write(node.left)
                write(node.right)

        write(root)
        return " ".join(map(str, values))

    def deserialize(self, data: str) -> Optional[TreeNode]:
        values = map(int, data.split())

        def read() -> Optional[TreeNode]:
            value = next(values)
            return None if value == -1 else TreeNode(value, read(), read())

        return read()
