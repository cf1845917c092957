// Idea: preorder gives the roots in turn, and each root's place in inorder splits its range.
// Time O(n), space O(n).
class Solution {
public:
    TreeNode* buildTree(vector<int>& preorder, vector<int>& inorder) {
        unordered_map<int, int> place_of;
        for (int i = 0; i < ssize(inorder); ++i) {
            place_of[inorder[i]] = i;
        }
        int next_root = 0;
        // Builds the subtree that holds inorder[start] up to, but not including, inorder[end].
        const auto build = [&](const auto& self, int start, int end) -> TreeNode* {
            if (start == end) {
                return nullptr;
            }
            auto* root = new TreeNode(preorder[next_root++]);
            const int place = place_of[root->val];
            root->left = self(self, start, place);
            root->right = self(self, place + 1, end);
            return root;
        };
        return build(build, 0, ssize(inorder));
    }
};
