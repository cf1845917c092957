// Idea: walk down from the root for as long as p and q lie on the same side.
// Time O(h) for a tree of height h, space O(1).
class Solution {
    public TreeNode lowestCommonAncestor(TreeNode root, TreeNode p, TreeNode q) {
        int low = Math.min(p.val, q.val);
        int high = Math.max(p.val, q.val);
        TreeNode node = root;
        while (node.val < low || node.val > high) {
            node = node.val < low ? node.right : node.left;
        }
        return node;
    }
}
