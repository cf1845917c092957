// Idea: pass the tolls paid so far down, and the number of cheap leaves up.
// Time O(n), space O(h) for height h.
class Solution {
public:
    int cheapLeaves(TreeNode* root, int budget) { return visit(root, 0, budget); }

private:
    static int visit(const TreeNode* node, int spent, int budget) {
        if (node == nullptr) {  // What is the answer for an empty tree?
            return 0;
        }
        spent += node->val;  // What goes down?
        const int left = visit(node->left, spent, budget);
        const int right = visit(node->right, spent, budget);
        const bool is_leaf = node->left == nullptr && node->right == nullptr;
        const int own = is_leaf && spent <= budget ? 1 : 0;
        return left + right + own;  // What comes up?
    }
};
