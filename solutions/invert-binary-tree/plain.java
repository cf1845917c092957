// Idea: a mirror image has each node's children swapped.
// Time O(n), space O(h) for height h.
class Solution {
    public TreeNode invertTree(TreeNode root) {
        if (root == null) {
            return null;
        }
        TreeNode oldLeft = root.left;
        root.left = root.right;
        root.right = oldLeft;
        invertTree(root.left);
        invertTree(root.right);
        return root;
    }
}
