// Idea: a tree is one node deeper than its deeper subtree.
// Time O(n), space O(h) for height h.
class Solution {
public:
    int maxDepth(TreeNode* root) {
        if (root == nullptr) {
            return 0;
        }
        return 1 + max(maxDepth(root->left), maxDepth(root->right));
    }
};
