// Idea: preorder gives the roots in turn, and each root's place in inorder splits its range.
// Time O(n), space O(n).
class Solution {
    private final Map<Integer, Integer> placeOf = new HashMap<>();
    private int nextRoot = 0;

    public TreeNode buildTree(int[] preorder, int[] inorder) {
        for (int i = 0; i < inorder.length; i++) {
            placeOf.put(inorder[i], i);
        }
        return build(preorder, 0, inorder.length);
    }

    // Builds the subtree that holds inorder[start] up to, but not including, inorder[end].
    private TreeNode build(int[] preorder, int start, int end) {
        if (start == end) {
            return null;
        }
        TreeNode root = new TreeNode(preorder[nextRoot++]);
        int place = placeOf.get(root.val);
        root.left = build(preorder, start, place);
        root.right = build(preorder, place + 1, end);
        return root;
    }
}
