// Idea: at the start of each round, the queue holds exactly one level, from left to right.
// Time O(n), space O(w) besides the result, for a widest level of w nodes.
class Solution {
public:
    vector<vector<int>> levelOrder(TreeNode* root) {
        vector<vector<int>> levels;
        queue<TreeNode*> waiting;
        if (root != nullptr) {
            waiting.push(root);
        }
        while (!waiting.empty()) {
            vector<int> level;
            for (size_t count = waiting.size(); count > 0; --count) {
                const TreeNode* node = waiting.front();
                waiting.pop();
                level.push_back(node->val);
                if (node->left != nullptr) {
                    waiting.push(node->left);
                }
                if (node->right != nullptr) {
                    waiting.push(node->right);
                }
            }
            levels.push_back(std::move(level));
        }
        return levels;
    }
};
