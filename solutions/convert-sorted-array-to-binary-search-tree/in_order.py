# Idea: make the nodes in inorder, so that each simply takes the next value.
# Time O(n), space O(log n) besides the tree.
class Solution:
    def sortedArrayToBST(self, nums: List[int]) -> Optional[TreeNode]:
        values = iter(nums)

        # The tree of the next `size` values.
        def build(size: int) -> Optional[TreeNode]:
            if size == 0:
                return None
            left = build(size // 2)
            node = TreeNode(next(values), left)
            node.right = build(size - size // 2 - 1)
            return node

        return build(len(nums))
