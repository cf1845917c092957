// Idea: two subtrees mirror each other if their roots agree and so do the outer and inner pairs.
// Time O(n), space O(h) for height h.
class Solution {
public:
    bool isSymmetric(TreeNode* root) { return mirrors(root->left, root->right); }

private:
    static bool mirrors(const TreeNode* a, const TreeNode* b) {
        if (a == nullptr || b == nullptr) {
            return a == b;
        }
        return a->val == b->val && mirrors(a->left, b->right) && mirrors(a->right, b->left);
    }
};
