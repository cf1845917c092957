# Idea: a tree that is filled level by level is balanced. Make one, and write the values in inorder.
# Time O(n), space O(n).
class Solution:
    def sortedArrayToBST(self, nums: List[int]) -> Optional[TreeNode]:
        nodes = [TreeNode() for _ in nums]
        for index, node in enumerate(nodes[1:]):
            setattr(nodes[index // 2], "right" if index % 2 else "left", node)

        def inorder(node: Optional[TreeNode]) -> List[TreeNode]:
            return [*inorder(node.left), node, *inorder(node.right)] if node else []

        for node, value in zip(inorder(nodes[0]), nums, strict=True):
            node.val = value
        return nodes[0]
