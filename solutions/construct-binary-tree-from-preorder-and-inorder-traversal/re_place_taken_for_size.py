# Mistake: the root's place in all of inorder is used as the size of its left subtree.
class Solution:
    def buildTree(self, preorder: List[int], inorder: List[int]) -> Optional[TreeNode]:
        def build(first, start, end):
            if start >= end:
                return None
            place = inorder.index(preorder[first], start, end)
            left = build(first + 1, start, place)
            right = build(first + 1 + place, place + 1, end)
            return TreeNode(preorder[first], left, right)

        return build(0, 0, len(inorder))
