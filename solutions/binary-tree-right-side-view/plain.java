// Idea: list each level from left to right, as the children of the one above, and take its last.
// Time O(n), space O(w) besides the result, for a widest level of w nodes.
class Solution {
    public List<Integer> rightSideView(TreeNode root) {
        List<Integer> view = new ArrayList<>();
        List<TreeNode> level = root == null ? List.of() : List.of(root);
        while (!level.isEmpty()) {
            view.add(level.get(level.size() - 1).val);
            List<TreeNode> below = new ArrayList<>();
            for (TreeNode node : level) {
                if (node.left != null) {
                    below.add(node.left);
                }
                if (node.right != null) {
                    below.add(node.right);
                }
            }
            level = below;
        }
        return view;
    }
}
