// Idea: a tree is one node deeper than its deeper subtree.
// Time O(n), space O(h) for height h.
class Solution {
    public int maxDepth(TreeNode root) {
        if (root == null) {
            return 0;
        }
        int left = maxDepth(root.left);
        int right = maxDepth(root.right);
        return 1 + Math.max(left, right);
    }
}
