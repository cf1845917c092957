// Idea: ignore the order of the values. Mark the ancestors of p, and climb from q to one of them.
// Time O(n), space O(n).
class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        unordered_map<TreeNode*, TreeNode*> parent_of{{root, nullptr}};
        vector<TreeNode*> waiting{root};
        while (!waiting.empty()) {
            TreeNode* node = waiting.back();
            waiting.pop_back();
            for (TreeNode* child : {node->left, node->right}) {
                if (child != nullptr) {
                    parent_of[child] = node;
                    waiting.push_back(child);
                }
            }
        }
        unordered_set<TreeNode*> above_p;
        for (TreeNode* node = p; node != nullptr; node = parent_of[node]) {
            above_p.insert(node);
        }
        while (!above_p.contains(q)) {
            q = parent_of[q];
        }
        return q;
    }
};
