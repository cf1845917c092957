// Idea: check each node while its height is worked out, and pass a failure up in its place.
// Time O(n), space O(h) for height h.
class Solution {
public:
    bool isBalanced(TreeNode* root) { return height(root) != UNBALANCED; }

private:
    static constexpr int UNBALANCED = -1;

    static int height(const TreeNode* node) {
        if (node == nullptr) {
            return 0;
        }
        const int left = height(node->left);
        const int right = height(node->right);
        if (left == UNBALANCED || right == UNBALANCED || abs(left - right) > 1) {
            return UNBALANCED;
        }
        return 1 + max(left, right);
    }
};
