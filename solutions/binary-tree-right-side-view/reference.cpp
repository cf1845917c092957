// Idea: list each level from left to right, as the children of the one above, and take its last.
// Time O(n), space O(w) besides the result, for a widest level of w nodes.
class Solution {
public:
    vector<int> rightSideView(TreeNode* root) {
        vector<int> view;
        vector<TreeNode*> level;
        if (root != nullptr) {
            level.push_back(root);
        }
        while (!level.empty()) {
            view.push_back(level.back()->val);
            vector<TreeNode*> below;
            for (const TreeNode* node : level) {
                if (node->left != nullptr) {
                    below.push_back(node->left);
                }
                if (node->right != nullptr) {
                    below.push_back(node->right);
                }
            }
            level = std::move(below);
        }
        return view;
    }
};
