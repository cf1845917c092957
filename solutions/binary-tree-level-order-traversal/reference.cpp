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
            vector<int>& level = levels.emplace_back();
            for (size_t count = waiting.size(); count > 0; --count) {
                const TreeNode* node = waiting.front();
                waiting.pop();
                level.push_back(node->val);
                for (TreeNode* child : {node->left, node->right}) {
                    if (child != nullptr) {
                        waiting.push(child);
                    }
                }
            }
        }
        return levels;
    }
};
