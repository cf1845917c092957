// Idea: a path's sum is the difference of two sums from the root, so count those above each node.
// Time O(n), space O(n).
class Solution {
    public int pathSum(TreeNode root, int targetSum) {
        // How often each sum from the root occurs above the current node. The empty sum is 0.
        Map<Long, Integer> above = new HashMap<>();
        above.put(0L, 1);
        return visit(root, 0, targetSum, above);
    }

    // The number of paths with the target sum that end in the subtree of `node`.
    private int visit(TreeNode node, long total, int target, Map<Long, Integer> above) {
        if (node == null) {
            return 0;
        }
        total += node.val;
        int paths = above.getOrDefault(total - target, 0);
        above.merge(total, 1, Integer::sum);
        paths += visit(node.left, total, target, above);
        paths += visit(node.right, total, target, above);
        above.merge(total, -1, Integer::sum);
        return paths;
    }
}
