// Idea: each subtree reports what it holds of p and q. The answer is where two reports meet.
// Time O(n), space O(h) for height h.
class Solution {
    // For a subtree that holds only one of p and q, this is that node. For neither, it is null.
    public TreeNode lowestCommonAncestor(TreeNode root, TreeNode p, TreeNode q) {
        if (root == null || root == p || root == q) {
            return root;
        }
        TreeNode left = lowestCommonAncestor(root.left, p, q);
        TreeNode right = lowestCommonAncestor(root.right, p, q);
        if (left != null && right != null) {
            return root;
        }
        return left != null ? left : right;
    }
}
