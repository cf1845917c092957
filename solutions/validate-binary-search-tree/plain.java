// Idea: a node's ancestors confine its value to an open interval, which narrows on the way down.
// Time O(n), space O(h) for height h.
class Solution {
    public boolean isValidBST(TreeNode root) {
        return liesBetween(root, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    // The ends are wider than int, since a node may hold any int.
    private boolean liesBetween(TreeNode node, long low, long high) {
        if (node == null) {
            return true;
        }
        return low < node.val && node.val < high
                && liesBetween(node.left, low, node.val)
                && liesBetween(node.right, node.val, high);
    }
}
