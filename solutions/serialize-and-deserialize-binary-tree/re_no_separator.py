# Mistake: each character is read as a token, though a value may have a sign and several digits.
class Codec:
    def serialize(self, root: Optional[TreeNode]) -> str:
        if root is None:
            return "#"
        return str(root.val) + self.serialize(root.left) + self.serialize(root.right)

    def deserialize(self, data: str) -> Optional[TreeNode]:
        tokens = deque(data)

        def read() -> Optional[TreeNode]:
            token = tokens.popleft()
            return None if token == "#" else TreeNode(int(token), read(), read())

        return read()
