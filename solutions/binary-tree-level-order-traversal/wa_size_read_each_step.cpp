// Mistake: the queue's size is read on every step, while the children are changing it.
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
            for (size_t i = 0; i < waiting.size(); ++i) {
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
