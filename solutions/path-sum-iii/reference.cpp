// Idea: a path's sum is the difference of two sums from the root, so count those above each node.
// Time O(n), space O(n).
class Solution {
public:
    int pathSum(TreeNode* root, int targetSum) {
        // How often each sum from the root occurs above the current node. The empty sum is 0.
        unordered_map<long long, int> above{{0, 1}};
        return visit(root, 0, targetSum, above);
    }

private:
    // The number of paths with the target sum that end in the subtree of `node`.
    static int visit(const TreeNode* node, long long total, int target,
                     unordered_map<long long, int>& above) {
        if (node == nullptr) {
            return 0;
        }
        total += node->val;
        int paths = above[total - target];
        ++above[total];
        paths += visit(node->left, total, target, above);
        paths += visit(node->right, total, target, above);
        --above[total];
        return paths;
    }
};
