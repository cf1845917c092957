# Mistake: only the root is balanced; each half hangs from it as a chain.
class Solution:
    def sortedArrayToBST(self, nums: List[int]) -> Optional[TreeNode]:
        middle = len(nums) // 2
        left = right = None
        for value in nums[:middle]:
            left = TreeNode(value, left, None)
        for value in reversed(nums[middle + 1 :]):
            right = TreeNode(value, None, right)
        return TreeNode(nums[middle], left, right)
