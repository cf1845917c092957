// Idea: the middle value is the root, and the two halves become its subtrees in the same way.
// Time O(n), space O(log n) besides the tree.
class Solution {
    public TreeNode sortedArrayToBST(int[] nums) {
        return build(nums, 0, nums.length);
    }

    // The tree of the indices from `start` up to, but not including, `end`.
    private TreeNode build(int[] nums, int start, int end) {
        if (start >= end) {
            return null;
        }
        int middle = (start + end) / 2;
        TreeNode node = new TreeNode(nums[middle]);
        node.left = build(nums, start, middle);
        node.right = build(nums, middle + 1, end);
        return node;
    }
}
