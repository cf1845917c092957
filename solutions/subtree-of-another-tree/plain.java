// Idea: compare subRoot with the subtree of every node.
// Time O(n m) for trees of n and m nodes, space O(h) for height h.
class Solution {
    public boolean isSubtree(TreeNode root, TreeNode subRoot) {
        if (root == null) {
            return false;
        }
        return same(root, subRoot)
                || isSubtree(root.left, subRoot)
                || isSubtree(root.right, subRoot);
    }

    private boolean same(TreeNode first, TreeNode second) {
        if (first == null || second == null) {
            return first == second;
        }
        return first.val == second.val
                && same(first.left, second.left)
                && same(first.right, second.right);
    }
}
