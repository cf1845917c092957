// Idea: only the largest ancestor matters, so pass that value down to each child.
// Time O(n), space O(h) for height h.
class Solution {
public:
    int goodNodes(TreeNode* root) { return count_good(root, root->val); }

private:
    static int count_good(const TreeNode* node, int highest) {
        if (node == nullptr) {
            return 0;
        }
        const int own = node->val >= highest ? 1 : 0;
        highest = max(highest, node->val);
        return own + count_good(node->left, highest) + count_good(node->right, highest);
    }
};
