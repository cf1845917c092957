// Idea: a tree is one node deeper than its deeper subtree.
// Time O(n), space O(h) for height h.
class Solution {
public:
    int maxDepth(TreeNode* root) {
        if (root == nullptr) {
            return 0;
        }
        const int left = maxDepth(root->left);
        const int right = maxDepth(root->right);
        return 1 + max(left, right);
    }
};
