// Idea: a path bends at its highest node, where it joins the best downward branch of each child.
// Time O(n), space O(h) for height h.
class Solution {
public:
    int maxPathSum(TreeNode* root) {
        int best = INT_MIN;
        best_branch(root, best);
        return best;
    }

private:
    // The best sum going down from `node`, or 0 for not going there. Raises `best` on the way.
    static int best_branch(const TreeNode* node, int& best) {
        if (node == nullptr) {
            return 0;
        }
        const int left = best_branch(node->left, best);
        const int right = best_branch(node->right, best);
        best = max(best, left + node->val + right);
        return max(0, node->val + max(left, right));
    }
};
