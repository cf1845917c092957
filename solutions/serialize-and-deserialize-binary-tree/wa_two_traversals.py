# Mistake: the preorder and the inorder fix a tree only if its values are distinct.
class Codec:
    def serialize(self, root: Optional[TreeNode]) -> str:
        preorder, inorder = [], []

        def visit(node: Optional[TreeNode]) -> None:
            if node:
                preorder.append(str(node.val))
                visit(node.left)
                inorder.append(str(node.val))
                visit(node.right)

        visit(root)
        return " ".join(preorder) + "|" + " ".join(inorder)

    def deserialize(self, data: str) -> Optional[TreeNode]:
        preorder, inorder = (deque(map(int, half.split())) for half in data.split("|"))

        def build(stop: Optional[int]) -> Optional[TreeNode]:
            if not preorder or inorder[0] == stop:
                return None
            node = TreeNode(preorder.popleft())
            node.left = build(node.val)
            inorder.popleft()
            node.right = build(stop)
            return node

        return build(None)
