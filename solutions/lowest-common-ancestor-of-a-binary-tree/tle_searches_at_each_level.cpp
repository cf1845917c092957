// Mistake: each step down searches the subtrees again.
class Solution {
public:
    TreeNode* lowestCommonAncestor(TreeNode* root, TreeNode* p, TreeNode* q) {
        for (TreeNode* child : {root->left, root->right}) {
            if (holds(child, p) && holds(child, q)) {
                return lowestCommonAncestor(child, p, q);
            }
        }
        return root;
    }

private:
    static bool holds(const TreeNode* node, const TreeNode* wanted) {
        return node != nullptr &&
               (node == wanted || holds(node->left, wanted) || holds(node->right, wanted));
    }
};
