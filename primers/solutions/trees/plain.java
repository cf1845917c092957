// Idea: pass the tolls paid so far down, and the number of cheap leaves up.
// Time O(n), space O(h) for height h.
class Solution {
    public int cheapLeaves(TreeNode root, int budget) {
        return visit(root, 0, budget);
    }

    private int visit(TreeNode node, int spent, int budget) {
        if (node == null) { // What is the answer for an empty tree?
            return 0;
        }
        spent += node.val; // What goes down?
        int left = visit(node.left, spent, budget);
        int right = visit(node.right, spent, budget);
        boolean isLeaf = node.left == null && node.right == null;
        int own = isLeaf && spent <= budget ? 1 : 0;
        return left + right + own; // What comes up?
    }
}
