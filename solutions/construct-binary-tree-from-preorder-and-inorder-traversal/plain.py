# Idea: preorder gives the roots in turn, and each root's place in inorder splits its range.
# Time O(n), space O(n).
class Solution:
    def buildTree(self, preorder: List[int], inorder: List[int]) -> Optional[TreeNode]:
        place_of = {value: i for i, value in enumerate(inorder)}
        next_root = 0

        # Builds the subtree that holds inorder[start] up to, but not including, inorder[end].
        def build(start: int, end: int) -> Optional[TreeNode]:
            nonlocal next_root
            if start == end:
                return None
            root = TreeNode(preorder[next_root])
            next_root += 1
            place = place_of[root.val]
            root.left = build(start, place)
            root.right = build(place + 1, end)
            return root

        return build(0, len(inorder))
