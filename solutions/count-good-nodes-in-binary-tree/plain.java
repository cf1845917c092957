// Idea: only the largest ancestor matters, so pass that value down to each child.
// Time O(n), space O(h) for height h.
class Solution {
    public int goodNodes(TreeNode root) {
        return countGood(root, root.val);
    }

    private int countGood(TreeNode node, int highest) {
        if (node == null) {
            return 0;
        }
        int own = node.val >= highest ? 1 : 0;
        highest = Math.max(highest, node.val);
        return own + countGood(node.left, highest) + countGood(node.right, highest);
    }
}
