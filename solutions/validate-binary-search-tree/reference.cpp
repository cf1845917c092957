// Idea: a node's ancestors confine its value to an open interval, which narrows on the way down.
// Time O(n), space O(h) for height h.
class Solution {
public:
    bool isValidBST(TreeNode* root) { return lies_between(root, LLONG_MIN, LLONG_MAX); }

private:
    // The ends are wider than int, since a node may hold any int.
    static bool lies_between(const TreeNode* node, long long low, long long high) {
        if (node == nullptr) {
            return true;
        }
        return low < node->val && node->val < high && lies_between(node->left, low, node->val) &&
               lies_between(node->right, node->val, high);
    }
};
