// Idea: the longest path that bends at a node has as many edges as its two subtrees have levels.
// Time O(n), space O(h) for height h.
class Solution {
public:
    int diameterOfBinaryTree(TreeNode* root) {
        int best = 0;
        height(root, best);
        return best;
    }

private:
    // The number of levels of the subtree at `node`. Raises `best` on the way.
    static int height(const TreeNode* node, int& best) {
        if (node == nullptr) {
            return 0;
        }
        const int left = height(node->left, best);
        const int right = height(node->right, best);
        best = max(best, left + right);
        return 1 + max(left, right);
    }
};
