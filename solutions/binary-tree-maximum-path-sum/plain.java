// Idea: a path bends at its highest node, where it joins the best downward branch of each child.
// Time O(n), space O(h) for height h.
class Solution {
    private int best = Integer.MIN_VALUE;

    public int maxPathSum(TreeNode root) {
        bestBranch(root);
        return best;
    }

    // The best sum going down from `node`, or 0 for not going there. Raises `best` on the way.
    private int bestBranch(TreeNode node) {
        if (node == null) {
            return 0;
        }
        int left = bestBranch(node.left);
        int right = bestBranch(node.right);
        best = Math.max(best, left + node.val + right);
        return Math.max(0, node.val + Math.max(left, right));
    }
}
