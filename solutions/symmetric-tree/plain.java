// Idea: two subtrees mirror each other if their roots agree and so do the outer and inner pairs.
// Time O(n), space O(h) for height h.
class Solution {
    public boolean isSymmetric(TreeNode root) {
        return mirrors(root.left, root.right);
    }

    private boolean mirrors(TreeNode a, TreeNode b) {
        if (a == null || b == null) {
            return a == b;
        }
        return a.val == b.val && mirrors(a.left, b.right) && mirrors(a.right, b.left);
    }
}
