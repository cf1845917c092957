// Idea: at the start of each round, the queue holds exactly one level, from left to right.
// Time O(n), space O(w) besides the result, for a widest level of w nodes.
class Solution {
    public List<List<Integer>> levelOrder(TreeNode root) {
        List<List<Integer>> levels = new ArrayList<>();
        Queue<TreeNode> waiting = new ArrayDeque<>();
        if (root != null) {
            waiting.add(root);
        }
        while (!waiting.isEmpty()) {
            List<Integer> level = new ArrayList<>();
            for (int count = waiting.size(); count > 0; count--) {
                TreeNode node = waiting.remove();
                level.add(node.val);
                if (node.left != null) {
                    waiting.add(node.left);
                }
                if (node.right != null) {
                    waiting.add(node.right);
                }
            }
            levels.add(level);
        }
        return levels;
    }
}
