# Idea: write the preorder with # for each missing child; read it back by the same recursion.
# Time O(n), space O(n).
class Codec:
    def serialize(self, root: Optional[TreeNode]) -> str:
        tokens = []

        def write(node: Optional[TreeNode]) -> None:
            if node is None:
                tokens.append("#")
                return
            tokens.append(str(node.val))
            write(node.left)
            write(node.right)

        write(root)
        return " ".join(tokens)

    def deserialize(self, data: str) -> Optional[TreeNode]:
        tokens = iter(data.split())

        def read() -> Optional[TreeNode]:
            token = next(tokens)
            if token == "#":
                return None
            node = TreeNode(int(token))
            node.left = read()
            node.right = read()
            return node

        return read()
