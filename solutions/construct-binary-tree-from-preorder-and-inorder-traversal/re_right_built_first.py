# Mistake: the right subtree is built first, so it takes the roots that belong to the left one.
class Solution:
    def buildTree(self, preorder: List[int], inorder: List[int]) -> Optional[TreeNode]:
        place_of = {value: i for i, value in enumerate(inorder)}
        roots = deque(preorder)

        def build(start, end):
            if start >= end:
                return None
            root = TreeNode(roots.popleft())
            place = place_of[root.val]
            root.right = build(place + 1, end)
            root.left = build(start, place)
            return root

        return build(0, len(inorder))
