// Mistake: each node climbs through all its ancestors, which is O(n^2) on a rising chain.
class Solution {
public:
    int goodNodes(TreeNode* root) {
        unordered_map<TreeNode*, TreeNode*> parent{{root, nullptr}};
        vector<TreeNode*> waiting{root};
        int good = 0;
        while (!waiting.empty()) {
            TreeNode* node = waiting.back();
            waiting.pop_back();
            TreeNode* above = parent[node];
            while (above != nullptr && above->val <= node->val) {
                above = parent[above];
            }
            good += above == nullptr ? 1 : 0;
            for (TreeNode* child : {node->left, node->right}) {
                if (child != nullptr) {
                    parent[child] = node;
                    waiting.push_back(child);
                }
            }
        }
        return good;
    }
};
