// Idea: two trees are the same if their roots agree and so do both pairs of subtrees.
// Time O(n), space O(h) for height h.
class Solution {
    public boolean isSameTree(TreeNode p, TreeNode q) {
        if (p == null || q == null) {
            return p == q;
        }
        return p.val == q.val && isSameTree(p.left, q.left) && isSameTree(p.right, q.right);
    }
}
