// Idea: stack the nodes on the way left; pop one, list it, and go on with its right subtree.
// Time O(n), space O(h) besides the result, for height h.
class Solution {
public:
    vector<int> inorderTraversal(TreeNode* root) {
        vector<int> values;
        stack<const TreeNode*> unvisited;
        const TreeNode* node = root;
        while (node != nullptr || !unvisited.empty()) {
            while (node != nullptr) {
                unvisited.push(node);
                node = node->left;
            }
            node = unvisited.top();
            unvisited.pop();
            values.push_back(node->val);
            node = node->right;
        }
        return values;
    }
};
