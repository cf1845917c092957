// Idea: compare subRoot with the subtree of every node.
// Time O(n m) for trees of n and m nodes, space O(h) for height h.
class Solution {
public:
    bool isSubtree(TreeNode* root, TreeNode* subRoot) {
        if (root == nullptr) {
            return false;
        }
        return same(root, subRoot) || isSubtree(root->left, subRoot) ||
               isSubtree(root->right, subRoot);
    }

private:
    static bool same(const TreeNode* first, const TreeNode* second) {
        if (first == nullptr || second == nullptr) {
            return first == second;
        }
        return first->val == second->val && same(first->left, second->left) &&
               same(first->right, second->right);
    }
};
