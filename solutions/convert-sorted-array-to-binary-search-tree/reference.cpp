// Idea: the middle value is the root, and the two halves become its subtrees in the same way.
// Time O(n), space O(log n) besides the tree.
class Solution {
public:
    TreeNode* sortedArrayToBST(vector<int>& nums) { return build(nums, 0, ssize(nums)); }

private:
    // The tree of the indices from `start` up to, but not including, `end`.
    static TreeNode* build(const vector<int>& nums, int start, int end) {
        if (start >= end) {
            return nullptr;
        }
        const int middle = (start + end) / 2;
        auto* node = new TreeNode(nums[middle]);
        node->left = build(nums, start, middle);
        node->right = build(nums, middle + 1, end);
        return node;
    }
};
