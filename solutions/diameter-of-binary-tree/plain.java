// Idea: the longest path that bends at a node has as many edges as its two subtrees have levels.
// Time O(n), space O(h) for height h.
class Solution {
    private int best;

    public int diameterOfBinaryTree(TreeNode root) {
        best = 0;
        height(root);
        return best;
    }

    // The number of levels of the subtree at `node`. Raises `best` on the way.
    private int height(TreeNode node) {
        if (node == null) {
            return 0;
        }
        int left = height(node.left);
        int right = height(node.right);
        best = Math.max(best, left + right);
        return 1 + Math.max(left, right);
    }
}
