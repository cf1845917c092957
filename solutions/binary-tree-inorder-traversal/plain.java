// Idea: stack the nodes on the way left; pop one, list it, and go on with its right subtree.
// Time O(n), space O(h) besides the result, for height h.
class Solution {
    public List<Integer> inorderTraversal(TreeNode root) {
        List<Integer> values = new ArrayList<>();
        Deque<TreeNode> unvisited = new ArrayDeque<>();
        TreeNode node = root;
        while (node != null || !unvisited.isEmpty()) {
            while (node != null) {
                unvisited.push(node);
                node = node.left;
            }
            node = unvisited.pop();
            values.add(node.val);
            node = node.right;
        }
        return values;
    }
}
