// Idea: an inorder traversal gives the values in rising order, so stop it at the k-th.
// Time O(h + k) for height h, space O(h).
class Solution {
    public int kthSmallest(TreeNode root, int k) {
        Deque<TreeNode> unvisited = new ArrayDeque<>();
        TreeNode node = root;
        while (true) {
            while (node != null) {
                unvisited.push(node);
                node = node.left;
            }
            node = unvisited.pop();
            k--;
            if (k == 0) {
                return node.val;
            }
            node = node.right;
        }
    }
}
