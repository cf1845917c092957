// Idea: follow the definition, and compare each node with all its descendants.
// Time O(n h) for height h, space O(h).
class Solution {
public:
    bool isValidBST(TreeNode* root) {
        if (root == nullptr) {
            return true;
        }
        return all_compare(root->left, less(), root->val) &&
               all_compare(root->right, greater(), root->val) && isValidBST(root->left) &&
               isValidBST(root->right);
    }

private:
    template <class Compare>
    static bool all_compare(const TreeNode* node, Compare compare, int value) {
        if (node == nullptr) {
            return true;
        }
        return compare(node->val, value) && all_compare(node->left, compare, value) &&
               all_compare(node->right, compare, value);
    }
};
