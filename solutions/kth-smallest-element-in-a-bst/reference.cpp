// Idea: an inorder traversal gives the values in rising order, so stop it at the k-th.
// Time O(h + k) for height h, space O(h).
class Solution {
public:
    int kthSmallest(TreeNode* root, int k) {
        stack<TreeNode*> unvisited;
        TreeNode* node = root;
        while (true) {
            while (node != nullptr) {
                unvisited.push(node);
                node = node->left;
            }
            node = unvisited.top();
            unvisited.pop();
            if (--k == 0) {
                return node->val;
            }
            node = node->right;
        }
    }
};
