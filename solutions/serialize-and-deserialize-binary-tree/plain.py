# Idea: write the preorder with # for each missing child; read it back by the same recursion.
# Time O(n), space O(n).
class Codec:
    def serialize(self, root: Optional[TreeNode]) -> str:
        tokens = []

        def write(node: Optional[TreeNode]) -> None:
            tokens.append(str(node.val) if node else "#")
            if node:
                write(node.left)
                write(node.right)

        write(root)
        return " ".join(tokens)

    def deserialize(self, data: str) -> Optional[TreeNode]:
        tokens = iter(data.split())

        def read() -> Optional[TreeNode]:
            token = next(tokens)
            return None if token == "#" else TreeNode(int(token), read(), read())

        return read()
